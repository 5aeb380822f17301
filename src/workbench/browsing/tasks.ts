import type { ExportedDocument } from '../../contract/browsing';
import { documentsOf } from '../corpora/document-sets';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { exportDocuments, recordOf } from './export-documents';

export const BROWSING_TASKS = {
  exportDocuments,
  listNumbers: ({ set }: Parsed<'documents.numbers'>, { project }: TaskContext): number[] =>
    documentsOf(project, set),
  listFieldNames: ({ numbers }: Parsed<'documents.fieldNames'>, { project }: TaskContext): string[] =>
    project.fields.writtenNames(numbers),
  readRecords: ({ numbers }: Parsed<'documents.records'>, { project }: TaskContext): ExportedDocument[] =>
    numbers.flatMap((number) => recordOf(project, number) ?? []),
};
