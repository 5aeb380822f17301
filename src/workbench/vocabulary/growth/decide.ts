import { COMPLETIONS, type Choice, type Suggestion } from '../../../contract/growth';
import { InputError } from '../../../core/errors';
import { search } from '../../../core/vocabulary/browse/search';
import { capitalise } from '../../../core/vocabulary/growth/capitalisation';
import type { Decision } from '../../../core/vocabulary/growth/decisions';
import { addWordings, conceptMadeBy, retract, revise } from '../../../core/vocabulary/growth/triage';
import type { Term } from '../../../core/vocabulary/terms';
import type { Label } from '../../../core/vocabulary/thesaurus';
import type { TaskContext } from '../../task-context';
import type { Parsed } from '../../use-case';
import { applyEdit } from '../apply-edit';
import { startEditing } from '../editing';
import { planEdit, type Plan, type RecordChange } from '../plan';
import { RECORD } from './records';
import { advise, openTriage, type AboutTerm } from './standings';

type Request = AboutTerm & Pick<Parsed<'growth.decide'>, 'verdict'>;
type Outcome = Pick<Decision, 'concept' | 'labels'> & { description: string; created?: Term[] };

const MOST_VARIANTS = 12;

export function planDecision(request: Request, task: TaskContext): Plan {
  const { vocabulary, language, term, verdict, profile } = request;
  const { open, catalogue, decisions, indexes } = openTriage(task, vocabulary);
  const editing = startEditing(task, open, language);
  const { editor } = editing;
  const index = indexes.for(term.language);
  const key = decisions.keyOf(term);
  const earlier = decisions.records.get(key);
  const made = conceptMadeBy(editor, earlier);
  const quoted = (uri: Term): string => `“${editor.name(uri, language)}”`;
  const labelOf = (role: Label['role'], text: string | null): Label => ({
    role,
    text: text ?? capitalise(term.term, index.style),
    language: index.tag,
  });
  // Under a corrected label, the corpus's own wording must still find the concept.
  const asWritten = labelOf('hiddenLabel', term.term);

  function resolve(choice: Choice, suggested: () => Suggestion[]): Term {
    let uri: Term | undefined;
    if ('uri' in choice) uri = choice.uri;
    else if (choice.typed.trim() === '') uri = suggested().at(choice.row ?? 0)?.uri;
    else
      uri = search(catalogue, { text: choice.typed, language, kinds: ['concept'], limit: COMPLETIONS })
        .filter((hit) => editor.status(hit.uri) !== 'deprecated')
        .at(choice.row ?? 0)?.uri;
    if (uri === undefined) {
      const typed = 'typed' in choice && choice.typed.trim();
      throw new InputError(typed ? `No concept is named “${typed}”.` : 'No concept was chosen.');
    }
    if (!editor.isConcept(uri) || editor.status(uri) === 'deprecated')
      throw new InputError(`${quoted(uri)} is not a current concept of the vocabulary.`);
    if (uri === made) throw new InputError(`${quoted(uri)} is this term’s own concept. Choose another.`);
    return uri;
  }

  function asConcept(text: string | null, parent: Term | null): Outcome {
    const name = labelOf('prefLabel', text);
    const under = parent ? ` under ${quoted(parent)}` : '';
    if (!made && earlier) retract(editor, earlier, null);
    const holder = index
      .findCurrent(name.text)
      .find(
        ({ uri, label }) =>
          uri !== made && editor.labels(uri, label.role).some((held) => held.text === label.text),
      );
    if (holder && (!made || text !== null))
      throw new InputError(
        `The vocabulary has it already, as ${quoted(holder.uri)}. For another sense, correct the label and add a qualifier in brackets.`,
      );
    if (made) revise(editor, made, text === null ? null : name, parent);
    const created = made
      ? []
      : applyEdit(editing, {
          type: 'create',
          kind: 'concept',
          name,
          broader: parent,
          scheme: null,
          status: 'candidate',
        });
    const concept = made ?? created[0];
    const labels = [
      ...(made && earlier ? earlier.labels : [name]),
      ...addWordings(editor, concept, [asWritten], term.language),
    ];
    return { concept, labels, created, description: `Make ${quoted(concept)} a concept${under}` };
  }

  function asSynonym(text: string | null, concept: Term): Outcome {
    if (earlier) retract(editor, earlier, concept);
    const label = labelOf('altLabel', text);
    const labels = addWordings(editor, concept, [label, asWritten], term.language);
    return { concept, labels, description: `Make “${label.text}” a synonym of ${quoted(concept)}` };
  }

  function asNeither(type: 'rejected' | 'later' | 'open'): Outcome {
    if (earlier) retract(editor, earlier, null);
    const holder = index
      .findCurrent(term.term)
      .find(({ uri, label }) => editor.labels(uri).some(({ text }) => text === label.text));
    if (holder && type !== 'open')
      throw new InputError(
        `The vocabulary has it already, as ${quoted(holder.uri)}. Change that in Concepts.`,
      );
    const description = {
      rejected: `Reject “${term.term}”`,
      later: `Leave “${term.term}” for later`,
      open: `Take back the decision on “${term.term}”`,
    }[type];
    return { concept: null, labels: [], description };
  }

  const { description, created, ...outcome } =
    verdict.type === 'concept'
      ? asConcept(
          verdict.label,
          verdict.broader && resolve(verdict.broader, () => advise(request, task).broader),
        )
      : verdict.type === 'synonym'
        ? asSynonym(
            verdict.label,
            resolve(verdict.of, () => advise(request, task).synonymOf),
          )
        : asNeither(verdict.type);

  const { count, documents } = term;
  const wordings = {
    term: term.term,
    variants: term.variants.slice(0, MOST_VARIANTS),
    language: term.language,
  };
  const decision: Decision | null =
    verdict.type === 'open'
      ? null
      : { type: verdict.type, ...wordings, ...outcome, count, documents, at: new Date().toISOString() };
  const records: RecordChange[] = [{ kind: RECORD.decision, key, value: decision }];
  // Without a source the warrant stays, since the decision may be made again from the list of decisions.
  if (profile) records.push({ kind: RECORD.decisionWarrant, key, value: decision && profile.warrant });
  return planEdit(open, editor, language, { description, created, records, focus: outcome.concept });
}
