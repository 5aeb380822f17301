import { InputError } from '../errors';
import type { AnyMethod, ExtractionMethod, NeuralMethod } from './method';
import { auto } from './methods/auto';
import { chiSquare } from './methods/chi-square';
import { discrimination } from './methods/discrimination';
import { embedrank } from './methods/embedrank';
import { expandrank } from './methods/expandrank';
import { generate, generateAndBorrow } from './methods/generate';
import { glossary } from './methods/glossary';
import { headNoun } from './methods/head-noun';
import { keygraph } from './methods/keygraph';
import { kpMiner } from './methods/kp-miner';
import { lda } from './methods/lda';
import { matsuo } from './methods/matsuo';
import { multipartiterank } from './methods/multipartiterank';
import { positionrank } from './methods/positionrank';
import { rake } from './methods/rake';
import { ranker } from './methods/ranker';
import { salton } from './methods/salton';
import { singlerank } from './methods/singlerank';
import { textrank } from './methods/textrank';
import { kea } from './methods/kea';
import { maui } from './methods/maui';
import { relevance } from './methods/relevance';
import { tagger } from './methods/tagger';
import { tfidf } from './methods/tfidf';
import { topicalPageRank } from './methods/topical-pagerank';
import { topicrank } from './methods/topicrank';
import { yake } from './methods/yake';

const STATISTICAL: ExtractionMethod[] = [
  tfidf,
  salton,
  discrimination,
  chiSquare,
  matsuo,
  keygraph,
  headNoun,
  glossary,
  rake,
  kpMiner,
  yake,
];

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

const TRAINED: ExtractionMethod[] = [kea, maui, relevance, tagger];

/** Those that work without neural models. */
export const EXTRACTION_METHODS: ExtractionMethod[] = [
  auto,
  ...STATISTICAL,
  ...GRAPHS_AND_TOPICS,
  ranker,
  ...TRAINED,
];

const NEURAL: NeuralMethod[] = [embedrank, generate, generateAndBorrow];

export const ALL_METHODS: AnyMethod[] = [...EXTRACTION_METHODS, ...NEURAL];

function among<Method extends AnyMethod>(methods: Method[], id: string): Method {
  const method = methods.find((each) => each.id === id);
  if (!method) throw new InputError(`This version of Headword has no keyphrase method named “${id}”.`);
  return method;
}

export const anyMethod = (id: string): AnyMethod => among(ALL_METHODS, id);
export const extractionMethod = (id: string): ExtractionMethod => among(EXTRACTION_METHODS, id);
