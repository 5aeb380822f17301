import { suggestInTurns, suggestSubjects } from './suggest';

export const INDEXING_TASKS = { pool: { suggestInTurns, suggestSubjects } };
