import type { publishingInputs } from '../../../contract/publishing';
import type { UseCases } from '../../use-case';
import { EXPORT_FORMATS } from './formats';

export const PUBLISHING_USE_CASES: UseCases<keyof typeof publishingInputs> = {
  'vocabulary.formats': () => EXPORT_FORMATS,
  'vocabulary.export': (input, { pool }, job) => pool.run('exportVocabulary', input, job),
  'display.export': (input, { pool }, job) => pool.run('exportDisplay', input, job),
  'display.preview': (input, { pool }, job) => pool.runEditor('previewDisplay', input, job),
};
