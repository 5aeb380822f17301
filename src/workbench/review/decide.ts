import { isGiven, type Assignment } from '../../contract/indexing';
import { InputError } from '../../core/errors';
import { LabelIndex } from '../../core/vocabulary/growth/label-index';
import type { Term } from '../../core/vocabulary/terms';
import type { Decision, Verdict } from '../../project/assignments';
import { AssignmentReader } from '../indexing/assignments';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { applyEdit } from '../vocabulary/apply-edit';
import { catalogueOf } from '../vocabulary/catalogues';
import { startEditing } from '../vocabulary/editing';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import { planEdit, type Plan } from '../vocabulary/plan';
import { quoteList } from '../wording';
import { briefAt, languageFor, titleOf } from './reading';

/** A decision that is still to be signed and dated. */
export interface Ruling extends Omit<Decision, 'decidedBy' | 'at'> {
  vocabulary: number;
  document: number;
}

/** One for each URI that the concept is stored under, since an older decision or the record would overrule it. */
export function rulingsOn(
  { vocabulary, document }: Pick<Ruling, 'vocabulary' | 'document'>,
  { uri, storedAs = [], score = null, suggestedBy = null }: Partial<Assignment> & { uri: Term },
  verdict: Verdict,
  inBulk = false,
): Ruling[] {
  return [...new Set([uri, ...storedAs])].map((concept) => {
    return { vocabulary, document, concept, verdict, inBulk, score, suggestedBy };
  });
}

export function planRulings(
  input: Parsed<'review.decide'>,
  task: TaskContext,
): { description: string; rulings: Ruling[] } {
  const { accept, reject } = input;
  if (accept === reject) throw new InputError('Name a concept to accept, or another to reject.');
  const brief = briefAt(task.project, input);
  const reader = new AssignmentReader(task, input.vocabulary);
  const { entries, thesaurus } = reader.catalogue;
  const { assignments } = reader.read(brief);
  const [accepted, rejected] = [accept, reject].map((wanted) =>
    assignments.find(({ uri }) => uri === wanted),
  );
  const named = (uri: Term): string => quoteList([thesaurus.name(uri, languageFor(reader.catalogue, brief))]);

  const rulings: Ruling[] = [];
  // A run may have withdrawn the suggestion while it was in view, so any concept can be rejected.
  if (reject && !rejected && !entries.has(reject))
    throw new InputError(`${named(reject)} cannot be rejected, since the vocabulary does not have it.`);
  if (reject && rejected?.state !== 'rejected')
    rulings.push(...rulingsOn(input, rejected ?? { uri: reject }, 'rejected'));
  const isNew = !accepted || (accepted.score === null && !accepted.isInRecord);
  const isSettled = accepted && isGiven(accepted) && accepted.decidedBy !== null && !accepted.inBulk;
  if (accept && !isSettled) {
    const entry = entries.get(accept);
    if (!accepted && (entry?.kind !== 'concept' || entry.status === 'deprecated'))
      throw new InputError(`${named(accept)} is not a current concept of the vocabulary.`);
    rulings.push(...rulingsOn(input, accepted ?? { uri: accept }, isNew ? 'added' : 'accepted'));
  }
  const verb = accept && reject ? 'Swap' : reject ? 'Reject' : isNew ? 'Add' : 'Accept';
  const names = [reject, accept].flatMap((uri) => (uri ? named(uri) : []));
  return { description: `${verb} ${names.join(' for ')}`, rulings };
}

export function planProposal(
  input: Parsed<'review.propose'> & { proposer: string },
  task: TaskContext,
): Plan {
  const brief = briefAt(task.project, input);
  const open = openVocabulary(task, input.vocabulary);
  const catalogue = catalogueOf(task, open);
  const language = languageFor(catalogue, brief);
  const labels = new LabelIndex(catalogue, language);
  const [holder] = labels.findCurrent(input.label);
  if (holder) {
    const name = open.thesaurus.name(holder.uri, language);
    throw new InputError(`“${open.settings.name}” has that already, as “${name}”. Assign it instead.`);
  }
  const editing = startEditing(task, open, language);
  const created = applyEdit(editing, {
    type: 'create',
    kind: 'concept',
    name: { text: input.label, language: labels.tag },
    broader: null,
    scheme: null,
    status: 'candidate',
  });
  const text = `Proposed by ${input.proposer} while indexing “${titleOf(brief)}” (${brief.id}).`;
  const to = { text, language: 'en' };
  applyEdit(editing, { type: 'set-value', resources: created, field: 'editorialNote', from: null, to });
  const description = `Propose ${quoteList([input.label])}`;
  return planEdit(open, editing.editor, language, { description, focus: created[0], created });
}
