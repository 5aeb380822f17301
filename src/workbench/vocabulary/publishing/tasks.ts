import { exportVocabulary } from './exporting';

export const PUBLISHING_TASKS = { pool: { exportVocabulary }, editor: {} };
