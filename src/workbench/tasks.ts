import { assist } from '../core/selection/assist';
import { detectMainLanguage } from '../core/text/detect-language';
import { makeBackup } from './backups/make-backup';
import { BROWSING_TASKS } from './browsing/tasks';
import { COMPARING_TASKS } from './comparing/tasks';
import { USAGE_TASKS } from './concept-usage/tasks';
import { analyseBatch } from './corpora/analyse-batch';
import { readDocument, readPage, summariseFields } from './corpora/browse';
import { previewImport } from './corpora/preview-import';
import { EVALUATION_TASKS } from './evaluation/tasks';
import { EXTRACTION_TASKS } from './extraction/tasks';
import { INDEXING_TASKS } from './indexing/tasks';
import { KEYPHRASE_TASKS } from './keyphrases/tasks';
import { MODEL_TASKS } from './models/tasks';
import type { NEURAL_TASKS } from './neural/tasks';
import { exportReport } from './report/export-report';
import { CURATION_TASKS } from './curation/tasks';
import { RESULT_TASKS } from './results/tasks';
import { REVIEW_TASKS } from './review/tasks';
import { countInParts, surveyParts } from './selection/context-parts';
import { highlights, passages, scatter, termEvidence } from './selection/evidence';
import { readList } from './selection/lists';
import { measureRepresentativeness } from './selection/representativeness';
import { selectKeywords, selectWithDocuments } from './selection/select-keywords';
import { SUBJECT_EXPORT_TASKS } from './subject-export/tasks';
import { TREND_TASKS } from './trends/tasks';
import { CHECK_TASKS } from './vocabulary/checks/tasks';
import { COMMITTEE_TASKS } from './vocabulary/committee/tasks';
import { GROWTH_TASKS } from './vocabulary/growth/tasks';
import { PUBLISHING_TASKS } from './vocabulary/publishing/tasks';
import { VOCABULARY_TASKS } from './vocabulary/tasks';

/** Tasks that any thread of the pool can run. */
export const POOL_TASKS = {
  analyseBatch,
  assist,
  countInParts,
  detectMainLanguage,
  makeBackup,
  measureRepresentativeness,
  previewImport,
  readDocument,
  readList,
  readPage,
  summariseFields,
  surveyParts,
  ...BROWSING_TASKS,
  ...CURATION_TASKS,
  ...RESULT_TASKS,
  ...REVIEW_TASKS.pool,
  ...KEYPHRASE_TASKS.pool,
  ...COMPARING_TASKS.pool,
  ...VOCABULARY_TASKS.pool,
  ...CHECK_TASKS.pool,
  ...USAGE_TASKS.pool,
  ...COMMITTEE_TASKS.pool,
  ...EVALUATION_TASKS.pool,
  ...GROWTH_TASKS.pool,
  ...SUBJECT_EXPORT_TASKS.pool,
  ...PUBLISHING_TASKS.pool,
  ...INDEXING_TASKS.pool,
  ...EXTRACTION_TASKS.pool,
  ...MODEL_TASKS.pool,
};

/** Tasks that share cached counts, and so all run on one resident thread. */
export const RESIDENT_TASKS = {
  exportReport,
  highlights,
  passages,
  scatter,
  selectKeywords,
  selectWithDocuments,
  termEvidence,
  ...TREND_TASKS,
  ...KEYPHRASE_TASKS.resident,
  ...COMPARING_TASKS.resident,
  ...GROWTH_TASKS.resident,
};

/** Tasks over vocabularies that are held in memory. They have their own thread, so no count holds up an edit. */
export const EDITOR_TASKS = {
  ...VOCABULARY_TASKS.editor,
  ...CHECK_TASKS.editor,
  ...REVIEW_TASKS.editor,
  ...KEYPHRASE_TASKS.editor,
  ...USAGE_TASKS.editor,
  ...COMMITTEE_TASKS.editor,
  ...GROWTH_TASKS.editor,
  ...SUBJECT_EXPORT_TASKS.editor,
  ...PUBLISHING_TASKS.editor,
};

export type PoolTasks = typeof POOL_TASKS;
export type ResidentTasks = typeof RESIDENT_TASKS;
export type EditorTasks = typeof EDITOR_TASKS;
export type NeuralTasks = typeof NEURAL_TASKS;
