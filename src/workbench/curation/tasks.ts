import type { DocumentSet } from '../../contract/documents';
import { readTermList } from '../../formats/lists/term-lists';
import { documentsOf } from '../corpora/document-sets';
import type { TaskContext } from '../task-context';
import { listDuplicates } from './duplicates';

export const CURATION_TASKS = {
  listDocuments: (set: DocumentSet, { project }: TaskContext): number[] => documentsOf(project, set),
  listDuplicates,
  readStopList: (path: string): Promise<string[]> =>
    readTermList(path, 'A stop list comes from plain text with one term a line.'),
};
