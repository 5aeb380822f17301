import type { Edit } from '../../contract/edits';
import { InputError } from '../../core/errors';
import type { Term } from '../../core/vocabulary/terms';
import { SHARES } from '../indexing/succession';
import type { TaskContext } from '../task-context';
import type { RecordChange } from '../vocabulary/plan';
import { Holdings } from './holdings';

/** An edit's concepts, those that can take their documents, and where each document is to go. */
export interface Sharing {
  concepts: Set<Term>;
  heirs: Term[];
  chosen: Map<number, Term[]>;
}

type SharingEdit = Extract<Edit, { shares: unknown }>;

export const sharesOut = (edit: Edit): edit is SharingEdit =>
  'shares' in edit && (edit.type !== 'deprecate' || edit.successors.length > 1);

/** `created` is what the edit made. */
export function sharingOf(edit: SharingEdit, created: Term[]): Sharing {
  const concepts = new Set(edit.type === 'deprecate' ? edit.concepts : [edit.concept]);
  const heirs = edit.type === 'split' ? [...created, ...(edit.keep ? concepts : [])] : edit.successors;
  if (edit.shares.some(({ to }) => to.some((place) => place >= heirs.length)))
    throw new InputError('A document was sent to a concept that is not among those that can take it.');
  const chosen = new Map(edit.shares.map(({ document, to }) => [document, to.map((place) => heirs[place])]));
  return { concepts, heirs, chosen };
}

/** The records that carry out the sharings. Where two touch one document, the later has its way. */
export function shareRecords(task: TaskContext, vocabulary: number, sharings: Sharing[]): RecordChange[] {
  const at = new Date().toISOString();
  return sharings.flatMap(({ concepts, chosen }) => {
    const holdings = new Holdings(task, vocabulary);
    return task.project.documents.briefs(holdings.documentsOf(concepts)).map((brief) => {
      const shares = holdings.reader.reshare(brief, concepts, chosen.get(brief.number) ?? [], at);
      return { kind: SHARES, key: String(brief.number), value: shares.length > 0 ? shares : null };
    });
  });
}
