import { isExampleUri } from '../../contract/publishing';
import { InputError } from '../../core/errors';
import type { Term, Triple } from '../../core/vocabulary/terms';
import type { Project } from '../../project/project';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';
import { openVocabulary } from './open-vocabulary';
import { planChange, type Plan, type RecordChange } from './plan';

type Request = Parsed<'vocabulary.giveRealUris'>;

/** A URI is a promise, so only those that cannot have been published may change, and only until indexing holds them. */
export function planRealUris(request: Request, task: TaskContext): Plan {
  const { vocabulary, from, to } = request;
  const { project } = task;
  const open = openVocabulary(task, vocabulary);
  if (!isExampleUri(from))
    throw new InputError('Only URIs under a domain for examples can change. Others may be in use elsewhere.');
  if (isExampleUri(to))
    throw new InputError('That domain is for examples too. Give an address that your institution controls.');
  if (
    project.assignments.hasAny(vocabulary) ||
    project.models.all().some((model) => model.vocabulary === vocabulary)
  )
    throw new InputError(
      'Documents have been indexed with this vocabulary, or a model trained for it, so its URIs must stay as they are.',
    );

  const moves = (term: Term): boolean => term.startsWith(from);
  const moved = (term: Term): Term => (moves(term) ? to + term.slice(from.length) : term);
  const taken = open.graph.resources().find((uri) => moves(uri) && open.graph.describes(moved(uri)));
  if (taken) throw new InputError(`${moved(taken)} is in the vocabulary already. Give another address.`);

  const removed = [...open.graph.triples()].filter((triple) => triple.some(moves));
  const added = removed
    .map((triple) => triple.map(moved) as Triple)
    .filter((triple) => !open.graph.has(...triple));
  const intent = { description: `Start the URIs with ${to}`, records: movedRecords(project, request) };
  return planChange(open, { removed, added }, intent);
}

/** Warrant, decisions, dismissals and exclusions name concepts in their keys and their values. */
function movedRecords({ vocabularyRecords }: Project, { vocabulary, from, to }: Request): RecordChange[] {
  return vocabularyRecords.mentioning(vocabulary, from).flatMap(({ kind, key, json }) => {
    const moved = { kind, key: key.split(from).join(to), value: JSON.parse(json.split(from).join(to)) };
    return moved.key === key ? [moved] : [{ kind, key, value: null }, moved];
  });
}
