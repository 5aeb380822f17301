import { InputError } from '../errors';
import type { ExtractionMethod } from './method';
import { expandrank } from './methods/expandrank';
import { lda } from './methods/lda';
import { multipartiterank } from './methods/multipartiterank';
import { positionrank } from './methods/positionrank';
import { singlerank } from './methods/singlerank';
import { textrank } from './methods/textrank';
import { tfidf } from './methods/tfidf';
import { topicalPageRank } from './methods/topical-pagerank';
import { topicrank } from './methods/topicrank';

const STATISTICAL: ExtractionMethod[] = [tfidf];

const GRAPHS_AND_TOPICS: ExtractionMethod[] = [
  textrank,
  singlerank,
  expandrank,
  positionrank,
  topicrank,
  multipartiterank,
  lda,
  topicalPageRank,
];

const TRAINED: ExtractionMethod[] = [];

export const EXTRACTION_METHODS: ExtractionMethod[] = [...STATISTICAL, ...GRAPHS_AND_TOPICS, ...TRAINED];

export function extractionMethod(id: string): ExtractionMethod {
  const method = EXTRACTION_METHODS.find((each) => each.id === id);
  if (!method) throw new InputError(`This version of Headword has no keyphrase method named “${id}”.`);
  return method;
}
