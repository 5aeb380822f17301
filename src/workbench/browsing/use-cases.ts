import type { browsingInputs } from '../../contract/browsing';
import type { UseCases } from '../use-case';

export const BROWSING_USE_CASES: UseCases<keyof typeof browsingInputs> = {
  'documents.numbers': (input, { pool }, job) => pool.run('listNumbers', input, job),
  'documents.fieldNames': (input, { pool }, job) => pool.run('listFieldNames', input, job),
  'documents.records': (input, { pool }, job) => pool.run('readRecords', input, job),
  'documents.export': (input, { pool }, job) => pool.run('exportDocuments', input, job),
};
