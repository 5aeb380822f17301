import type { ExportedDocument } from '../../contract/browsing';
import { isNarrowed } from '../../contract/narrowing';
import { maskOf } from '../../project/search-index';
import { documentsOf } from '../corpora/document-sets';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { exportDocuments, recordOf } from './export-documents';
import { countFacet } from './facets';
import { browsedDocuments, listDocuments } from './list-documents';
import { surveyDocuments } from './overview';

export const BROWSING_TASKS = {
  countFacet,
  exportDocuments,
  surveyDocuments,
  countDocuments({ set, without }: Parsed<'documents.count'>, { project }: TaskContext): number {
    if (!without && !isNarrowed(set)) return project.corpora.count(project.corpora.named(set.corpus).id);
    const isLeftOut = maskOf(without ? documentsOf(project, without) : []);
    return browsedDocuments(project, set).filter((number) => !isLeftOut[number]).length;
  },
  listNumbers: ({ set, order }: Parsed<'documents.numbers'>, { project }: TaskContext): number[] =>
    listDocuments(project, set, order),
  listNumbersAt(
    { set, order, ranges }: Parsed<'documents.numbersAt'>,
    { project }: TaskContext,
  ): Int32Array<ArrayBuffer> {
    const numbers = listDocuments(project, set, order);
    return Int32Array.from(ranges.flatMap(([first, last]) => numbers.slice(first, last + 1)));
  },
  listFieldNames: ({ numbers }: Parsed<'documents.fieldNames'>, { project }: TaskContext): string[] =>
    project.fields.writtenNames(numbers),
  readRecords: ({ numbers }: Parsed<'documents.records'>, { project }: TaskContext): ExportedDocument[] =>
    numbers.flatMap((number) => recordOf(project, number) ?? []),
};
