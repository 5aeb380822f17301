import { InputError } from '../../errors';
import type { Editor } from '../editor';
import { move } from '../edits/hierarchy';
import { deleteResource } from '../edits/resources';
import { merge } from '../edits/succession';
import { RDF, SKOS, STATUS, XL } from '../namespaces';
import type { Term } from '../terms';
import { sameText, type Label, type Text } from '../thesaurus';
import type { Decision } from './decisions';
import { heirOf } from './label-index';
import { isUsableIn, withoutQualifier, wordingKey } from './wording';

const OF_A_NEW_CONCEPT = new Set([
  ...[RDF.type, STATUS, SKOS.inScheme, SKOS.topConceptOf, SKOS.broader],
  ...[SKOS.prefLabel, SKOS.hiddenLabel, XL.prefLabel, XL.hiddenLabel],
]);

/** The concept that a decision made, if it is still in use. */
export function conceptMadeBy(editor: Editor, decision: Decision | undefined): Term | null {
  const uri = decision?.type === 'concept' ? decision.concept : null;
  return uri && editor.isConcept(uri) && editor.status(uri) !== 'deprecated' ? uri : null;
}

/** Whether deleting it would lose nothing but what its decision made. */
function isUntouched(editor: Editor, concept: Term, { labels }: Decision): boolean {
  return (
    editor.status(concept) === 'candidate' &&
    editor.labels(concept).length <= labels.length &&
    editor.graph.about(concept).every(([, predicate]) => OF_A_NEW_CONCEPT.has(predicate)) &&
    editor.graph
      .mentions(concept)
      .every(([, predicate]) => [SKOS.narrower, SKOS.hasTopConcept].includes(predicate))
  );
}

/** Takes back what a decision did. A concept that has been worked on can only be merged into `heir`. */
export function retract(editor: Editor, decision: Decision, heir: Term | null): void {
  const made = conceptMadeBy(editor, decision);
  if (made) {
    if (isUntouched(editor, made, decision)) return deleteResource(editor, made);
    if (heir) return merge(editor, made, heir);
    throw new InputError(
      `“${editor.name(made, decision.language)}” has been worked on since it was made. Delete or deprecate it in Concepts first.`,
    );
  }
  const holder = decision.concept && heirOf(editor, decision.concept);
  if (!holder) return;
  for (const label of editor.labels(holder))
    if (label.role !== 'prefLabel' && decision.labels.some((added) => sameText(added, label)))
      editor.removeLabel(holder, label);
}

/** A second decision for a new concept renames or moves the one that the first made. */
export function revise(editor: Editor, concept: Term, name: Text | null, parent: Term | null): void {
  const old = name && editor.labels(concept, 'prefLabel').find(({ language }) => language === name.language);
  if (name && old) editor.changeLabel(concept, old, { ...name, role: 'prefLabel' });
  if (parent) move(editor, concept, null, parent);
}

/** Adds each label unless the concept has it in some wording, and gives those that it added. */
export function addWordings(editor: Editor, concept: Term, labels: Label[], language: string): Label[] {
  return labels.filter((label) => {
    const key = wordingKey(label.text, language);
    const isHeld = editor
      .labels(concept)
      .filter((held) => isUsableIn(held, language))
      .some(({ text }) =>
        label.role === 'hiddenLabel'
          ? wordingKey(withoutQualifier(text), language) === key
          : text.toLowerCase() === label.text.toLowerCase(),
      );
    if (!isHeld) editor.addLabel(concept, label);
    return !isHeld;
  });
}
