import type { ProposedShare } from '../../contract/concept-usage';
import { InputError } from '../../core/errors';
import type { Entry } from '../../core/vocabulary/browse/catalogue';
import { ConceptFinder } from '../../core/vocabulary/growth/concept-finder';
import type { Label } from '../../core/vocabulary/thesaurus';
import { readAnalyses, readLexicon } from '../selection/stored-text';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { applyEdit } from '../vocabulary/apply-edit';
import { startEditing } from '../vocabulary/editing';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { Holdings } from './holdings';
import { nameOf } from './listing';
import { sharesOut, sharingOf } from './sharing';

interface ToShare {
  documents: number[];
  /** Each heir's labels as the edit would leave them. */
  labels: Label[][];
}

export function readToShare(
  { vocabulary, language, edit }: Parsed<'usage.propose'>,
  task: TaskContext,
): ToShare {
  if (!sharesOut(edit)) throw new InputError('That edit has no documents to share out.');
  const editing = startEditing(task, openVocabulary(task, vocabulary), language);
  const { concepts, heirs } = sharingOf(edit, applyEdit(editing, edit));
  return {
    documents: new Holdings(task, vocabulary).documentsOf(concepts),
    labels: heirs.map((heir) => editing.editor.labels(heir)),
  };
}

/** Words that name two heirs equally, as `banks` does `Banks (finance)` and `Banks (rivers)`, count for neither. */
export function proposeShares({ documents, labels }: ToShare, task: TaskContext): ProposedShare[] {
  const { project } = task;
  const entries = new Map(
    labels.map((own, place): [string, Entry] => [
      String(place),
      { kind: 'concept', status: 'approved', schemes: [], labels: own },
    ]),
  );
  const finder = new ConceptFinder({ entries }, readLexicon(project));
  const progress = task.stage('Reading the documents');
  return project.documents.briefs(documents).map((brief, i) => {
    const { number, subjects } = brief;
    progress(i / documents.length);
    const mentions = labels.map(() => 0);
    for (const { id: place, isSure } of finder.find(readAnalyses(project, [number])[0]))
      if (isSure) mentions[place]++;
    // The record's own wording outweighs the text.
    const written = new Set(subjects.map((subject) => subject.toLowerCase()));
    const named = labels.flatMap((own, place) =>
      own.some(({ role, text }) => role !== 'prefLabel' && written.has(text.toLowerCase())) ? place : [],
    );
    const to = named.length > 0 ? named : mentions.flatMap((count, place) => (count > 0 ? place : []));
    return { number, name: nameOf(project, brief), mentions, to };
  });
}
