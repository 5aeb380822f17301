import type { Editor } from '../editor';
import { RDF, SKOS } from '../namespaces';
import type { Term } from '../terms';
import type { Text } from '../thesaurus';
import { addParent, settle, withdraw } from './hierarchy';

export interface Placement {
  parents: Term[];
  schemes: Term[];
  status: 'candidate' | 'approved';
}

const KINDS = {
  scheme: { start: 'scheme', type: SKOS.ConceptScheme },
  collection: { start: 'collection', type: SKOS.Collection },
  'ordered-collection': { start: 'collection', type: SKOS.OrderedCollection },
};

/** With a null name, the caller gives it its preferred label. */
export function createConcept(
  editor: Editor,
  name: Text | null,
  { parents, schemes, status }: Placement,
): Term {
  const concept = editor.mint('c');
  editor.graph.add(concept, RDF.type, SKOS.Concept);
  if (name) editor.addLabel(concept, { ...name, role: 'prefLabel' });
  editor.setStatus(concept, status);
  for (const scheme of schemes) editor.link(concept, 'inScheme', scheme);
  for (const parent of parents) addParent(editor, concept, parent);
  settle(editor, concept);
  return concept;
}

export function createGroup(editor: Editor, kind: keyof typeof KINDS, name: Text, schemes: Term[]): Term {
  const group = editor.mint(KINDS[kind].start);
  editor.graph.add(group, RDF.type, KINDS[kind].type);
  editor.addLabel(group, { ...name, role: 'prefLabel' });
  if (kind !== 'scheme') for (const scheme of schemes) editor.link(group, 'inScheme', scheme);
  if (kind === 'ordered-collection') editor.setMembers(group, []);
  return group;
}

/** The members stay. A list of them starts in the order of `members`. */
export function setOrdered(editor: Editor, collection: Term, ordered: boolean, members: Term[]): void {
  if (editor.isOrdered(collection) === ordered) return;
  const { graph } = editor;
  if (!ordered) {
    editor.setMembers(collection, []);
    graph.remove(collection, SKOS.memberList, RDF.nil);
  }
  graph.remove(collection, RDF.type, ordered ? SKOS.Collection : SKOS.OrderedCollection);
  graph.add(collection, RDF.type, ordered ? SKOS.OrderedCollection : SKOS.Collection);
  editor.setMembers(collection, members);
}

/** Puts `heirs` in a member's place in each of its collections. */
export function replaceInCollections(editor: Editor, member: Term, heirs: Term[]): void {
  for (const collection of editor.collectionsOf(member)) {
    const members = editor.members(collection).flatMap((other) => (other === member ? heirs : [other]));
    editor.setMembers(collection, members);
  }
}

export function deleteResource(editor: Editor, resource: Term): void {
  withdraw(editor, resource, null);
  replaceInCollections(editor, resource, []);
  for (const label of editor.labels(resource)) editor.removeLabel(resource, label);
  editor.erase(resource);
}
