import { extractKeyphrases } from './extract';

export const EXTRACTION_TASKS = { pool: { extractKeyphrases } };
