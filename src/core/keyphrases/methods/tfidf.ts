import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf, type CandidateOptions } from '../patterns';

export const tfidf: ExtractionMethod<CandidateOptions> = {
  id: 'tfidf',
  name: 'Frequent here, rare elsewhere',
  technicalName: 'TF-IDF',
  summary: 'Multiplies a phrase’s count in the document by its rarity in the collection.',
  citation: 'Spärck Jones (1972); Salton and Yang (1973).',
  options: candidateOptions('ngrams', 3),
  version: 1,
  usesCollection: true,
  weigher: (collection, options) => (text) =>
    candidatesOf(text, options).map((phrase) => ({
      phrase,
      score: phrase.starts.length * collection.idf(text, phrase),
    })),
};
