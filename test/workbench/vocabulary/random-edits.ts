import type { EditInput } from '../../../src/contract/edits';
import type { Thesaurus } from '../../../src/core/vocabulary/thesaurus';

/** Few, so that they clash often. */
const TEXTS = ['Bogs', 'Fens', 'Peat', 'Moss', 'Bog moss', 'Étang'];

/** One edit of any type, chosen by `dice`. It may be one that has to be refused. */
export function randomEdit(thesaurus: Thesaurus, dice: () => number): EditInput {
  const one = <Item>(items: readonly Item[]) => items[dice() % items.length];
  const some = <Item>(items: Item[]) => items.filter(() => dice() % 2);
  const [concepts, schemes, collections] = [
    thesaurus.concepts(),
    thesaurus.schemes(),
    thesaurus.collections(),
  ];
  const anything = () => one([...concepts, ...schemes, ...collections, 'x:missing']);
  const usually = (uris: string[]) => (uris.length > 0 && dice() % 12 ? one(uris) : anything());
  const concept = () => usually(concepts);
  const several = () => (dice() % 3 ? [concept()] : [concept(), concept()]);
  const name = () => ({ text: one(TEXTS), language: one(['en', 'en', 'fr', '']) });
  const newLabel = () => ({ ...name(), role: one(['prefLabel', 'altLabel', 'hiddenLabel'] as const) });
  const mapping = one([
    'exactMatch',
    'exactMatch',
    'closeMatch',
    'broadMatch',
    'narrowMatch',
    'relatedMatch',
  ] as const);
  const relation = one([
    'broader',
    'broader',
    'narrower',
    'related',
    'related',
    'inScheme',
    'topConceptOf',
    'memberOf',
  ] as const);
  const target = usually(
    relation === 'memberOf' ? collections : /Scheme|top/.test(relation) ? schemes : concepts,
  );
  const resource = concept();
  const label = one(thesaurus.labels(resource)) ?? newLabel();
  const note = one(thesaurus.notes(resource));
  const [, predicate = 'x:p', term = 'x:o'] = one(thesaurus.graph.about(resource)) ?? [];
  const collection = usually(collections);
  const part = () => ({
    name: name(),
    labels: some(thesaurus.labels(resource)),
    narrower: some(thesaurus.narrower(resource)),
    related: some(thesaurus.related(resource)),
  });

  const edits: { [Type in EditInput['type']]: Omit<Extract<EditInput, { type: Type }>, 'type'> } = {
    create: {
      kind: one(['concept', 'concept', 'concept', 'collection', 'ordered-collection', 'scheme'] as const),
      name: name(),
      broader: one([null, concept()]),
      status: one(['candidate', 'approved'] as const),
    },
    delete: { resources: [anything()] },
    'add-label': { resource, label: newLabel() },
    'remove-label': { resource, label },
    'change-label': { resource, from: label, to: one([newLabel(), { ...label, role: 'prefLabel' }]) },
    'replace-in-labels': { resources: several(), find: one(TEXTS), replacement: one(TEXTS) },
    'set-value': note
      ? { resources: [resource], field: note.type, from: note.term, to: one([null, name()]) }
      : { resources: several(), field: one(['scopeNote', 'notation', 'title'] as const), to: name() },
    'remove-statement': { resource, predicate, term },
    link: { resources: several(), relation, target },
    unlink: { resources: several(), relation, target },
    'add-mapping': { concept: resource, mapping, uri: one(['y:one', 'y:two', anything()]) },
    'remove-mapping': {
      concept: resource,
      mapping,
      term: one(thesaurus.mappings(resource))?.target ?? 'y:one',
    },
    'set-ordered': { collection, ordered: one([true, false]) },
    'order-member': { collection, member: usually(thesaurus.members(collection)), position: dice() % 3 },
    move: {
      concepts: several().map((uri) => ({ uri, from: one([null, ...thesaurus.broader(uri)]) })),
      to: one([null, concept(), concept()]),
    },
    'set-status': { concepts: several(), status: one(['candidate', 'approved'] as const) },
    'approve-all': {},
    deprecate: { concepts: [resource], successors: some(several()), reason: one([null, name()]) },
    merge: { concepts: several(), into: concept() },
    split: { concept: resource, keep: dice() % 2 === 0, parts: dice() % 2 ? [part()] : [part(), part()] },
  };
  const type = one([...Object.keys(edits), 'link', 'link', 'move', 'create'] as EditInput['type'][]);
  return { type, ...edits[type] } as EditInput;
}
