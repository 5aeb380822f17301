import type { Editor } from '../editor';
import type { Term } from '../terms';
import { Thesaurus } from '../thesaurus';

export function addParent(editor: Editor, concept: Term, parent: Term): void {
  editor.link(concept, 'broader', parent);
  if (editor.schemesOf(concept).length === 0)
    for (const scheme of editor.schemesOf(parent)) editor.link(concept, 'inScheme', scheme);
  settle(editor, concept);
}

export function removeParent(editor: Editor, concept: Term, parent: Term): void {
  editor.unlink(concept, 'broader', parent);
  settle(editor, concept);
}

/** Leaves the parent `from`, or all parents where that is null. `to: null` is the top. */
export function move(editor: Editor, concept: Term, from: Term | null, to: Term | null): void {
  const parents = editor.broader(concept);
  const left = parents.filter((parent) => parent !== to && (to === null || parent === (from ?? parent)));
  if (left.length === 0 && (to === null ? editor.topConceptOf(concept).length > 0 : parents.includes(to)))
    return;
  for (const parent of left) editor.unlink(concept, 'broader', parent);
  if (to === null) settle(editor, concept);
  else addParent(editor, concept, to);
}

/** Makes a concept a top concept of just those of its schemes in which it has no parent. */
export function settle(editor: Editor, concept: Term): void {
  if (!editor.isConcept(concept) || editor.status(concept) === 'deprecated') return;
  const parentSchemes = editor.broader(concept).map((parent) => editor.schemesOf(parent));
  const tops = editor.topConceptOf(concept);
  for (const scheme of editor.schemesOf(concept)) {
    const hasParent = parentSchemes.some((schemes) => schemes.length === 0 || schemes.includes(scheme));
    if (!hasParent && !tops.includes(scheme)) editor.link(concept, 'topConceptOf', scheme);
    if (!hasParent || !tops.includes(scheme)) continue;
    editor.unlink(concept, 'topConceptOf', scheme);
    editor.link(concept, 'inScheme', scheme);
  }
}

export const isAtOrAbove = (thesaurus: Thesaurus, upper: Term, lower: Term): boolean =>
  upper === lower || thesaurus.ancestors(lower).has(upper);

/** Takes a concept out of the hierarchy. Its children go to the heir or, where they cannot, to its parents. */
export function withdraw(editor: Editor, concept: Term, heir: Term | null): void {
  const parents = editor.broader(concept);
  const children = editor.narrower(concept).filter((child) => child !== concept);
  for (const parent of parents) editor.unlink(concept, 'broader', parent);
  for (const child of children) editor.unlink(child, 'broader', concept);
  for (const other of editor.related(concept)) editor.unlink(concept, 'related', other);
  for (const scheme of editor.topConceptOf(concept)) {
    editor.unlink(concept, 'topConceptOf', scheme);
    editor.link(concept, 'inScheme', scheme);
  }
  for (const child of children) {
    const next = heir !== null && !isAtOrAbove(editor, child, heir) ? [heir] : parents;
    for (const parent of next) if (parent !== concept) adopt(editor, child, parent);
    settle(editor, child);
  }
}

/** Adds a parent unless that would make a cycle or say what the hierarchy already does. */
export function adopt(editor: Editor, concept: Term, parent: Term): void {
  if (!isAtOrAbove(editor, concept, parent) && !isAtOrAbove(editor, parent, concept))
    addParent(editor, concept, parent);
}

/** A hierarchical link says more than `related`, so it takes the place of those that it newly clashes with. */
export function dropClashingRelations(editor: Editor, top: Term): void {
  const before = new Thesaurus(editor.graph.base);
  const below = new Set([top]);
  for (const concept of below) {
    for (const child of editor.narrower(concept)) below.add(child);
    for (const other of editor.related(concept)) {
      if (!isAtOrAbove(editor, other, concept)) continue;
      const clashed = before.related(concept).includes(other) && isAtOrAbove(before, other, concept);
      if (!clashed) editor.unlink(concept, 'related', other);
    }
  }
}
