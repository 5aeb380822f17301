import { isGiven, type Suggesting } from '../../contract/indexing';
import type { OpenBatch } from '../../contract/review';
import type { DocumentBrief } from '../../project/documents';
import { someDocumentsOf } from '../corpora/document-sets';
import { AssignmentReader } from '../indexing/assignments';
import { languageMismatch } from '../indexing/language-mismatch';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { summariseBatch } from './batches';

export function planBatch(
  { set, vocabularies, onlyUnindexed }: Parsed<'batches.preview'>,
  task: TaskContext,
): { numbers: number[]; notes: string[] } {
  const all = task.project.documents.briefs(someDocumentsOf(task.project, set, 'target'));
  const readers = vocabularies.map(({ vocabulary }) => new AssignmentReader(task, vocabulary));
  const progress = task.stage('Reading the subjects');
  const lacksSubjects = (brief: DocumentBrief, i: number): boolean => {
    progress(i / all.length);
    return readers
      .map((reader) => reader.read(brief))
      .some(({ assignments, isReviewed }) => !isReviewed && !assignments.some(isGiven));
  };
  const briefs = onlyUnindexed ? all.filter(lacksSubjects) : all;
  return { numbers: briefs.map(({ number }) => number), notes: notesOn(task, vocabularies, briefs) };
}

export function openBatch({ batch }: Parsed<'review.open'>, task: TaskContext): OpenBatch {
  const { project } = task;
  const queue = project.batches.queue(batch);
  const summary = summariseBatch(project, batch, queue);
  const languages = project.documents.languages([...queue.numbers]);
  const { current } = project.batches.get(batch);
  return { summary, queue, current, notes: notesOn(task, summary.vocabularies, languages) };
}

const notesOn = (
  task: TaskContext,
  vocabularies: Suggesting[],
  documents: { language: string }[],
): string[] =>
  vocabularies.flatMap(({ vocabulary }) => languageMismatch(task, vocabulary, documents)?.message ?? []);
