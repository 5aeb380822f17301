import { trainModel } from './train';

export const MODEL_TASKS = { pool: { trainModel } };
