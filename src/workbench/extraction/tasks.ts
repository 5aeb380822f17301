import { extractInTurns, extractKeyphrases } from './extract';

export const EXTRACTION_TASKS = { pool: { extractInTurns, extractKeyphrases } };
