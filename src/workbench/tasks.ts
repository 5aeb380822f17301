import { assist } from '../core/selection/assist';
import { detectMainLanguage } from '../core/text/detect-language';
import { analyseBatch } from './corpora/analyse-batch';
import { readDocument, readPage, summariseFields } from './corpora/browse';
import { countInParts, surveyParts } from './selection/context-parts';
import { highlights, passages, scatter, termEvidence } from './selection/evidence';
import { readList } from './selection/lists';
import { selectKeywords, selectWithDocuments } from './selection/select-keywords';

/** Tasks that any thread of the pool can run. */
export const POOL_TASKS = {
  analyseBatch,
  assist,
  countInParts,
  detectMainLanguage,
  readDocument,
  readList,
  readPage,
  summariseFields,
  surveyParts,
};

/** Tasks that share cached counts, and so all run on one resident thread. */
export const RESIDENT_TASKS = {
  highlights,
  passages,
  scatter,
  selectKeywords,
  selectWithDocuments,
  termEvidence,
};

export type PoolTasks = typeof POOL_TASKS;
export type ResidentTasks = typeof RESIDENT_TASKS;
