import type { browsingInputs } from '../../contract/browsing';
import type { UseCases } from '../use-case';

export const BROWSING_USE_CASES: UseCases<keyof typeof browsingInputs> = {
  'documents.count': (input, { pool }, job) => pool.run('countDocuments', input, job),
  'documents.facet': (input, { pool }, job) => pool.run('countFacet', input, job),
  'documents.overview': (input, { pool }, job) => pool.run('surveyDocuments', input, job),
  'documents.numbers': (input, { pool }, job) => pool.run('listNumbers', input, job),
  'documents.numbersAt': (input, { pool }, job) => pool.run('listNumbersAt', input, job),
  'documents.fieldNames': (input, { pool }, job) => pool.run('listFieldNames', input, job),
  'documents.records': (input, { pool }, job) => pool.run('readRecords', input, job),
  'documents.export': (input, { pool }, job) => pool.run('exportDocuments', input, job),

  'filters.list': ({ corpus }, { project }) => project.filters.of(project.corpora.named(corpus).id),
  'filters.save': ({ corpus, ...filter }, { project }) => {
    project.filters.save(project.corpora.named(corpus).id, filter);
    return null;
  },
  'filters.rename': ({ id, name }, { project }) => {
    project.filters.rename(id, name);
    return null;
  },
  'filters.delete': ({ id }, { project }) => {
    project.filters.delete(id);
    return null;
  },
};
