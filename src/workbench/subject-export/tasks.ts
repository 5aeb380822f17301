import type { SubjectExport, SubjectExportReport, SubjectPreview } from '../../contract/subject-export';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { sourceCodeOf } from './source-code';

/** The writers bring MARC-8's tables with them, so they are loaded on first use. */
const exporting = (): Promise<typeof import('./exporting')> => import('./exporting');

const previewSubjects = async (
  input: Parsed<'subjects.preview'>,
  task: TaskContext,
): Promise<SubjectPreview> => (await exporting()).previewSubjects(input, task);

export const SUBJECT_EXPORT_TASKS = {
  pool: {
    surveySubjects: async (input: SubjectExport, task: TaskContext): Promise<SubjectExportReport> =>
      (await exporting()).surveySubjects(input, task),
    exportSubjects: async (
      input: Parsed<'subjects.export'>,
      task: TaskContext,
    ): Promise<SubjectExportReport> => (await exporting()).exportSubjects(input, task),
  },
  editor: { sourceCodeOf, previewSubjects },
};
