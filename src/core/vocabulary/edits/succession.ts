import type { Editor } from '../editor';
import { SKOS } from '../namespaces';
import { isLiteral, type Term } from '../terms';
import { sameText, type Label, type Text } from '../thesaurus';
import { adopt, dropClashingRelations, isAtOrAbove, move, withdraw } from './hierarchy';
import { handOverLabel } from './labels';
import { createConcept, replaceInCollections } from './resources';

export interface Part {
  name: Text;
  labels: Label[];
  narrower: Term[];
  related: Term[];
}

/** The concept keeps its URI, labels and notes, and leaves the hierarchy and its collections. */
export function deprecate(editor: Editor, concept: Term, successors: Term[]): void {
  editor.setStatus(concept, 'deprecated');
  const heir = successors.length === 1 ? successors[0] : null;
  withdraw(editor, concept, heir);
  if (heir) dropClashingRelations(editor, heir);
  replaceInCollections(editor, concept, successors);
  if (successors.length === 0) return;
  for (const old of editor.successors(concept)) editor.unlink(concept, 'isReplacedBy', old);
  const replaced = editor.predecessors(concept);
  for (const predecessor of replaced) editor.unlink(predecessor, 'isReplacedBy', concept);
  for (const old of [concept, ...replaced])
    for (const successor of successors) if (old !== successor) editor.link(old, 'isReplacedBy', successor);
}

/** The donor stays as a deprecated concept, so its URI still leads to the heir. */
export function merge(editor: Editor, donor: Term, heir: Term): void {
  const { graph } = editor;
  const parents = editor.broader(donor).filter((parent) => parent !== donor);
  const related = editor.related(donor).filter((other) => other !== donor && other !== heir);
  for (const label of editor.labels(donor)) handOverLabel(editor, donor, label, heir);
  for (const { type, term } of editor.notes(donor)) {
    graph.remove(donor, SKOS[type], term);
    graph.add(heir, SKOS[type], term);
  }
  for (const { type, target } of editor.mappings(donor)) {
    if (isLiteral(target)) continue;
    editor.unlink(donor, type, target);
    const isMapped = editor.mappings(heir).some((mapping) => mapping.target === target);
    if (target !== heir && !isMapped) editor.link(heir, type, target);
  }
  if (editor.status(donor) === 'approved') editor.setStatus(heir, 'approved');
  deprecate(editor, donor, [heir]);
  for (const parent of parents) adopt(editor, heir, parent);
  for (const other of related)
    if (!isAtOrAbove(editor, other, heir) && !isAtOrAbove(editor, heir, other))
      editor.link(heir, 'related', other);
  dropClashingRelations(editor, heir);
}

/** Gives the new concepts, which are siblings of the one that is split. */
export function split(editor: Editor, concept: Term, parts: Part[], keep: boolean): Term[] {
  const status = editor.status(concept) === 'candidate' ? 'candidate' : 'approved';
  const placement = { parents: editor.broader(concept), schemes: editor.schemesOf(concept), status } as const;
  const made = parts.map(({ name, labels, narrower, related }) => {
    const promoted = editor
      .labels(concept)
      .find((label) => label.role !== 'prefLabel' && sameText(label, name));
    const part = createConcept(editor, promoted ? null : name, placement);
    if (promoted) editor.changeLabel(concept, promoted, { ...name, role: 'prefLabel' }, part);
    for (const label of labels) {
      handOverLabel(editor, concept, label, part);
      // An earlier part may have taken it.
      if (!editor.labels(part).some((other) => sameText(other, label))) editor.addLabel(part, label);
    }
    for (const child of narrower) move(editor, child, concept, part);
    for (const other of related) {
      editor.unlink(concept, 'related', other);
      editor.link(part, 'related', other);
    }
    return part;
  });
  if (!keep) deprecate(editor, concept, made);
  return made;
}
