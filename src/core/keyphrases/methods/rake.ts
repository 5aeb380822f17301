import { z } from 'zod';
import { continuesPhrase, isContentWord, tagOf } from '../../text/token';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf } from '../patterns';
import { Phrases, wordsIn, type Phrase, type Text } from '../phrases';
import { TextWords } from '../text-words';

const options = candidateOptions('between-stop-words', 4).extend({
  wordScore: z
    .enum(['degree-to-frequency', 'degree', 'frequency'])
    .default('degree-to-frequency')
    .meta({ title: 'A word’s score' }),
  leastAdjoining: z.int().min(1).default(2).meta({ title: 'Times two phrases must adjoin to be joined' }),
});

export const rake: ExtractionMethod<z.infer<typeof options>> = {
  id: 'rake',
  name: 'Long runs between stop words',
  technicalName: 'RAKE',
  summary: 'Cuts the text at stop words, and favours words that mostly stand in long phrases.',
  citation: 'Rose, Engel, Cramer and Cowley (2010).',
  options,
  version: 1,
  usesCollection: false,
  weigher: (_, settings) => (text) => {
    const words = new TextWords(text);
    const termsOf = (phrase: Phrase): number[] =>
      words
        .of(phrase)
        .filter((word) => isContentWord(tagOf(text.tokens[words.starts[word]])))
        .map((word) => words.terms[word]);
    const phrases = candidatesOf(text, settings);
    const frequency = words.counts.map(() => 0);
    const degree = words.counts.map(() => 0);
    for (const phrase of phrases) {
      const terms = termsOf(phrase);
      for (const term of terms) {
        frequency[term] += phrase.starts.length;
        degree[term] += phrase.starts.length * terms.length;
      }
    }
    const ratio = degree.map((each, term) => each / (frequency[term] || 1));
    const scores = { 'degree-to-frequency': ratio, degree, frequency }[settings.wordScore];
    const joined = adjoining(text, phrases, settings.maxWords).filter(
      ({ starts }) => starts.length >= settings.leastAdjoining,
    );
    return [...phrases, ...joined].map((phrase) => ({
      phrase,
      score: termsOf(phrase).reduce((sum, term) => sum + scores[term], 0),
    }));
  },
};

/** Pairs of candidates with only stop words between them, such as `axis of evil`. */
function adjoining(text: Text, phrases: Phrase[], maxWords: number): Phrase[] {
  const { tokens } = text;
  const endAt = new Int32Array(tokens.length);
  for (const { starts, ends } of phrases) starts.forEach((start, i) => (endAt[start] = ends[i]));
  const joined = new Phrases(text);
  endAt.forEach((end, from) => {
    if (end === 0) return;
    let next = end;
    while (continuesPhrase(tokens, next) && !isContentWord(tagOf(tokens[next]))) next++;
    const to = next > end && continuesPhrase(tokens, next) ? endAt[next] : 0;
    if (to > 0 && wordsIn(text, from, to) <= maxWords) joined.add(from, to);
  });
  for (const { key } of phrases) joined.delete(key);
  return [...joined.values()];
}
