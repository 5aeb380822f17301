import type { JobOptions } from '../../contract/jobs';
import type { SubjectExport, subjectExportInputs } from '../../contract/subject-export';
import type { Services } from '../services';
import type { UseCases } from '../use-case';
import { SOURCE_CODE } from './source-code';

/** Only fresh suggestions read tokens. */
async function prepare(
  { suggestions }: SubjectExport,
  { analyses }: Services,
  job: JobOptions,
): Promise<void> {
  if (suggestions?.from.length) await analyses.bringUpToDate(job);
}

export const SUBJECT_EXPORT_USE_CASES: UseCases<keyof typeof subjectExportInputs> = {
  'subjects.sourceCode': (input, { pool }, job) => pool.runEditor('sourceCodeOf', input, job),
  'subjects.setSourceCode': ({ vocabulary, code }, { project }) => {
    project.vocabularyRecords.set(project.vocabularies.get(vocabulary).id, ...SOURCE_CODE, code);
    return null;
  },
  'subjects.survey': async (input, services, job) => {
    await prepare(input, services, job);
    return services.pool.run('surveySubjects', input, job);
  },
  'subjects.preview': async (input, services, job) => {
    await prepare(input, services, job);
    return services.pool.runEditor('previewSubjects', input, job);
  },
  'subjects.export': async (input, services, job) => {
    await prepare(input, services, job);
    return services.pool.run('exportSubjects', input, job);
  },
};
