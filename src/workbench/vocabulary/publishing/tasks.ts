import { exportDisplay, previewDisplay } from './displaying';
import { exportVocabulary } from './exporting';

export const PUBLISHING_TASKS = { pool: { exportDisplay, exportVocabulary }, editor: { previewDisplay } };
