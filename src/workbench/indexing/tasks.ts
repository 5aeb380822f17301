import { suggestSubjects } from './suggest';

export const INDEXING_TASKS = { pool: { suggestSubjects } };
