import type { Editor } from '../../editor';
import { settle } from '../../edits/hierarchy';
import { SKOS } from '../../namespaces';
import type { Term } from '../../terms';
import { ABOVE, BELOW, BESIDE, pathBetween, RELATED } from '../links';
import { counted, listed, MOST_LISTED } from '../wording';
import { fix, removeAll, type Case, type Fix, type Remedies } from './remedy';

/** Keeps the top concepts right, in a vocabulary that names any. */
export function resettle(editor: Editor, concept: Term): void {
  if (editor.graph.uses(SKOS.topConceptOf) + editor.graph.uses(SKOS.hasTopConcept) > 0)
    settle(editor, concept);
}

function cut(editor: Editor, child: Term, parent: Term): void {
  removeAll(editor, ABOVE.between(editor.graph, child, parent));
  resettle(editor, child);
}

/** Walks down from the top, and cuts each link that leads back to a concept on the way. */
function breakCycle(editor: Editor, cycle: Term[], top: Term): void {
  const members = new Set(cycle);
  const isOnPath = new Map<Term, boolean>();
  const path: { parent: Term; children: Term[] }[] = [];
  const enter = (parent: Term): void => {
    isOnPath.set(parent, true);
    path.push({ parent, children: BELOW.from(editor.graph, parent).filter((uri) => members.has(uri)) });
  };
  enter(top);
  for (let step; (step = path.at(-1));) {
    const child = step.children.pop();
    if (child === undefined) {
      isOnPath.set(step.parent, false);
      path.pop();
    } else if (isOnPath.get(child)) cut(editor, child, step.parent);
    else if (!isOnPath.has(child)) enter(child);
  }
}

/** The likeliest top is where the cycle joins the rest of the hierarchy. */
function chooseTop({ thesaurus, resources, name }: Case): Fix[] {
  const members = new Set(resources);
  const isAnchored = (uri: Term): boolean =>
    thesaurus.topConceptOf(uri).length > 0 || thesaurus.broader(uri).some((parent) => !members.has(parent));
  return [...new Set([...resources.filter(isAnchored), ...resources])]
    .slice(0, MOST_LISTED)
    .flatMap((top) =>
      fix(`Put ${name(top)} at the top, and remove the link that closes the cycle`, (editor) =>
        breakCycle(editor, resources, top),
      ),
    );
}

/** Offered where the one link is all that puts the lower concept below the upper. */
function keepRelated({ thesaurus: { graph }, resources: [lower, upper], name }: Case): Fix[] {
  const otherParents = (uri: Term): Term[] =>
    ABOVE.from(graph, uri).filter((parent) => uri !== lower || parent !== upper);
  if (pathBetween(lower, upper, otherParents).length + pathBetween(upper, lower, otherParents).length > 0)
    return [];
  return fix(`Keep them related, and take ${name(lower)} out from under ${name(upper)}`, (editor) =>
    cut(editor, lower, upper),
  );
}

export const HIERARCHY_FIXES: Remedies = {
  S27: [
    {
      forAll: 'Remove the related links',
      fixes: ({ resources: [lower, upper] }) =>
        fix('Remove the related link', (editor) =>
          removeAll(editor, BESIDE.between(editor.graph, lower, upper)),
        ),
    },
    { fixes: keepRelated },
  ],
  cycle: [{ forAll: 'Break each cycle where it joins the rest of the hierarchy', fixes: chooseTop }],
  'redundant-parent': [
    {
      forAll: 'Remove the links that skip a level',
      fixes: ({ resources: [child, upper], name }) =>
        fix(`Remove the direct link to ${name(upper)}`, (editor) => editor.unlink(child, 'broader', upper)),
    },
    {
      fixes: ({ thesaurus, resources: [child, upper], terms: [lower], name }) =>
        thesaurus.broader(child).length > 2
          ? []
          : fix(
              `Keep it directly below ${name(upper)}, and take it out from under ${name(lower)}`,
              (editor) => editor.unlink(child, 'broader', lower),
            ),
    },
  ],
  'related-siblings': [
    {
      forAll: 'Remove the related links',
      fixes: ({ resources: [one, other] }) =>
        fix('Remove the related link', (editor) =>
          removeAll(editor, RELATED.between(editor.graph, one, other)),
        ),
    },
  ],
  'no-top-concept': [
    {
      forAll: 'Make the concepts that have no parent top concepts',
      fixes: ({ resources: [scheme], terms: roots, name }) =>
        roots.length === 0
          ? []
          : fix(
              roots.length === 1
                ? `Make ${name(roots[0])} its top concept`
                : `Make top concepts of the ${counted(roots.length, 'concept')} with no parent`,
              (editor) => roots.forEach((root) => editor.link(root, 'topConceptOf', scheme)),
            ),
    },
  ],
  'top-with-parent': [
    {
      forAll: 'Keep them below their parents, and no longer as top concepts',
      fixes: ({ resources: [top, scheme], terms: parents, name }) =>
        fix(`Keep it below ${listed(parents, name)}, and no longer as a top concept`, (editor) => {
          editor.unlink(top, 'topConceptOf', scheme);
          editor.link(top, 'inScheme', scheme);
        }),
    },
    {
      fixes: ({ resources: [top], terms: parents, name }) =>
        fix(`Keep it as a top concept, and take it out from under ${listed(parents, name)}`, (editor) =>
          parents.forEach((parent) => editor.unlink(top, 'broader', parent)),
        ),
    },
  ],
};
