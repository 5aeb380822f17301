import type { z } from 'zod';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf } from '../patterns';
import { isTooShort, shortestWordOption } from '../short-words';

const options = candidateOptions('plain-ngrams', 3).extend({ shortestWord: shortestWordOption });

export const tfidf: ExtractionMethod<z.infer<typeof options>> = {
  id: 'tfidf',
  name: 'Frequent here, rare elsewhere',
  technicalName: 'TF-IDF',
  summary: 'Multiplies a phrase’s count in the document by its rarity in the collection.',
  citation: 'Spärck Jones (1972); Salton and Yang (1973).',
  options,
  version: 1,
  usesCollection: true,
  weigher: (collection, settings) => (text) =>
    candidatesOf(text, settings)
      .filter((phrase) => !isTooShort(text, phrase, collection.lexicon, settings.shortestWord))
      .map((phrase) => ({
        phrase,
        score: phrase.starts.length * collection.idf(text, phrase),
      })),
};
