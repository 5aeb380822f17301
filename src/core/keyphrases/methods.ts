import { InputError } from '../errors';
import type { ExtractionMethod } from './method';
import { tfidf } from './methods/tfidf';

const STATISTICAL: ExtractionMethod[] = [tfidf];

const GRAPHS_AND_TOPICS: ExtractionMethod[] = [];

const TRAINED: ExtractionMethod[] = [];

export const EXTRACTION_METHODS: ExtractionMethod[] = [...STATISTICAL, ...GRAPHS_AND_TOPICS, ...TRAINED];

export function extractionMethod(id: string): ExtractionMethod {
  const method = EXTRACTION_METHODS.find((each) => each.id === id);
  if (!method) throw new InputError(`This version of Headword has no keyphrase method named “${id}”.`);
  return method;
}
