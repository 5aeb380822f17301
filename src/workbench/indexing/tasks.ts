import { suggestInTurns, suggestSubjects } from './suggest';
import { suggestForText } from './suggest-for-text';

export const INDEXING_TASKS = { pool: { suggestForText, suggestInTurns, suggestSubjects } };
