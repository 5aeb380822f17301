import { isContentWord, tagOf } from '../../text/token';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf, type CandidateOptions } from '../patterns';
import { TextWords } from '../text-words';

export const salton: ExtractionMethod<CandidateOptions> = {
  id: 'salton',
  name: 'Pairs of weighty words',
  technicalName: 'Salton’s two-word weighting',
  summary: 'Multiplies the mean count of a phrase’s words by their mean rarity in the collection.',
  citation: 'Salton, Yang and Yu (1975).',
  options: candidateOptions('noun-phrases', 2),
  version: 1,
  usesCollection: true,
  weigher: (collection, options) => (text) => {
    const words = new TextWords(text);
    const { starts, terms, counts } = words;
    return candidatesOf(text, options).map((phrase) => {
      const content = words.of(phrase).filter((word) => isContentWord(tagOf(text.tokens[starts[word]])));
      let count = 0;
      let rarity = 0;
      for (const word of content) {
        count += counts[terms[word]];
        rarity += collection.idfOfSpan(text, starts[word], starts[word + 1]);
      }
      return { phrase, score: (count * rarity) / content.length ** 2 };
    });
  },
};
