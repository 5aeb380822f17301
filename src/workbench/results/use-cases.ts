import type { resultInputs } from '../../contract/results';
import type { UseCases } from '../use-case';
import { exportFile } from './exporting';

export const RESULT_USE_CASES: UseCases<keyof typeof resultInputs> = {
  'table.export': (input, { pool }, job) => pool.run('writeTable', input, job),
  'file.export': ({ content, path }) => exportFile(path, content),
};
