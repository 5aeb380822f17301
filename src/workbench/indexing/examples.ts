import type { DocumentSet } from '../../contract/documents';
import { isGiven } from '../../contract/indexing';
import type { Example } from '../../core/indexing/method';
import type { DocumentBrief } from '../../project/documents';
import type { Project } from '../../project/project';
import { someDocumentsOf } from '../corpora/document-sets';
import type { TaskContext } from '../task-context';
import { AssignmentReader } from './assignments';
import { readTitled } from './setting';

export interface StoredExample extends Example {
  brief: DocumentBrief;
}

export type IndexedDocument = Omit<StoredExample, 'document'>;

/** The documents that have subjects in their records, or decisions. `unresolved` counts the subjects that name no concept. */
export function indexedDocuments(
  task: TaskContext,
  vocabulary: number,
  sets: DocumentSet[],
): { briefs: DocumentBrief[]; indexed: IndexedDocument[]; unresolved: Map<string, number> } {
  const { project } = task;
  const reader = new AssignmentReader(task, vocabulary);
  const numbers = [...new Set(sets.flatMap((set) => someDocumentsOf(project, set, 'target')))];
  const progress = task.stage('Reading the subjects');
  const unresolved = new Map<string, number>();
  const briefs = project.documents.briefs(numbers);
  const indexed = briefs.flatMap((brief, i) => {
    progress(i / numbers.length);
    const read = reader.read(brief);
    for (const subject of read.unresolved) unresolved.set(subject, (unresolved.get(subject) ?? 0) + 1);
    // What was accepted unseen would only teach a model to agree with itself.
    const seen = read.assignments.filter(({ inBulk }) => read.isReviewed || !inBulk);
    const gold = seen.filter(isGiven).map(({ uri }) => uri);
    const rejected = seen.filter(({ state }) => state === 'rejected').map(({ uri }) => uri);
    const isWhole = read.isReviewed || seen.some(({ isInRecord }) => isInRecord);
    return gold.length + rejected.length > 0 ? [{ brief, gold, rejected, isWhole }] : [];
  });
  return { briefs, indexed, unresolved };
}

export function withText(project: Project, indexed: IndexedDocument[]): StoredExample[] {
  const documents = readTitled(
    project,
    indexed.map(({ brief }) => brief),
  );
  return indexed.map((example, i) => ({ ...example, document: documents[i] }));
}
