import type { Editor } from '../../editor';
import { adopt } from '../../edits/hierarchy';
import { RDF, RDFS, SKOS, XL } from '../../namespaces';
import { reachedFrom } from '../../reached-from';
import type { Term } from '../../terms';
import type { ResourceKind } from '../../thesaurus';
import { usesAs } from '../kind-errors';
import { KIND_NAMES } from '../wording';
import { removeAll, type Case, type Fix, type Remedies, type Remedy } from './remedy';

const CLASSES: Record<ResourceKind, Term[]> = {
  concept: [SKOS.Concept],
  scheme: [SKOS.ConceptScheme],
  collection: [SKOS.Collection, SKOS.OrderedCollection],
  label: [XL.Label],
};

function strip(editor: Editor, resource: Term, kind: ResourceKind): void {
  const { graph } = editor;
  removeAll(editor, usesAs(editor, resource, kind));
  for (const type of graph.objects(resource, RDF.type)) {
    const classes = reachedFrom([type], (subclass) => graph.objects(subclass, RDFS.subClassOf));
    if (CLASSES[kind].some((name) => classes.has(name))) graph.remove(resource, RDF.type, type);
  }
}

/** A collection that stood in the hierarchy as a guide term keeps its children, as members. */
function leaveHierarchy(editor: Editor, collection: Term): void {
  const [parents, children] = [editor.broader(collection), editor.narrower(collection)].map((uris) =>
    uris.filter((uri) => uri !== collection),
  );
  strip(editor, collection, 'concept');
  if (children.length > 0) editor.setMembers(collection, [...editor.members(collection), ...children]);
  for (const child of children) for (const parent of parents) adopt(editor, child, parent);
}

/** One fix for each of the two kinds, where the resource's types say that it is of that kind alone, or do not. */
function keepOneKind({ thesaurus, resources: [resource], detail, name }: Case, isDeclared: boolean): Fix[] {
  const kinds = detail.split(' ') as ResourceKind[];
  const declared = thesaurus.declaredKinds(resource);
  return [kinds, kinds.toReversed()]
    .filter(([kept, lost]) => (declared.includes(kept) && !declared.includes(lost)) === isDeclared)
    .map(([kept, lost]) => ({
      title: `Keep ${name(resource)} as a ${KIND_NAMES[kept]}, and remove what makes it a ${KIND_NAMES[lost]}`,
      apply: (editor) =>
        kept === 'collection' && lost === 'concept'
          ? leaveHierarchy(editor, resource)
          : strip(editor, resource, lost),
    }));
}

const ONE_KIND: Remedy[] = [
  {
    forAll: 'Keep each as what its type says, and remove the links that go against that',
    fixes: (finding) => keepOneKind(finding, true),
  },
  { fixes: (finding) => keepOneKind(finding, false) },
];

export const KIND_FIXES: Remedies = { S9: ONE_KIND, S37: ONE_KIND, S48: ONE_KIND };
