import type { publishingInputs } from '../../../contract/publishing';
import { WRITERS } from '../../../formats/vocabulary/write-vocabulary';
import type { UseCases } from '../../use-case';

export const PUBLISHING_USE_CASES: UseCases<keyof typeof publishingInputs> = {
  'vocabulary.formats': () =>
    WRITERS.map(({ id, name, extensions, lossless }) => ({ id, name, extensions, lossless })),
  'vocabulary.export': (input, { pool }, job) => pool.run('exportVocabulary', input, job),
  'display.export': (input, { pool }, job) => pool.run('exportDisplay', input, job),
  'display.preview': (input, { pool }, job) => pool.runEditor('previewDisplay', input, job),
};
