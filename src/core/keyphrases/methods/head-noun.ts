import { z } from 'zod';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf } from '../patterns';
import { wordsIn, type Phrase } from '../phrases';
import { TextWords } from '../text-words';

const options = candidateOptions('noun-phrases', 4).extend({
  heads: z.int().min(1).default(10).meta({ title: 'Most frequent heads to keep' }),
});

export const headNoun: ExtractionMethod<z.infer<typeof options>> = {
  id: 'head-noun',
  name: 'Phrases around frequent nouns',
  technicalName: 'Noun phrase heads',
  summary: 'Finds the nouns that most often end a phrase, and ranks their phrases by count times length.',
  citation: 'Barker and Cornacchia (2000).',
  options,
  version: 1,
  usesCollection: false,
  weigher: (_, settings) => (text) => {
    const { terms, ofToken } = new TextWords(text);
    const count = (phrases: Phrase[]): number => phrases.reduce((sum, { starts }) => sum + starts.length, 0);
    const byHead = Map.groupBy(candidatesOf(text, settings), ({ ends }) => terms[ofToken[ends[0] - 1]]);
    return [...byHead.values()]
      .sort((a, b) => count(b) - count(a))
      .slice(0, settings.heads)
      .flat()
      .map((phrase) => ({
        phrase,
        score: phrase.starts.length * wordsIn(text, phrase.starts[0], phrase.ends[0]),
      }));
  },
};
