import fc from 'fast-check';
import { CANDIDATE, RDF, SKOS, STATUS } from '../../src/core/vocabulary/namespaces';
import { literal, type Triple } from '../../src/core/vocabulary/terms';

const PIECES = [
  ...[
    'bog',
    'Bog',
    'fen',
    'é',
    '泥',
    '007',
    '1.10',
    'Term',
    'URI',
    'constructor',
    '__proto__',
    '_top_',
    '_x0041_',
    'http://x/',
  ],
  ...[
    ',',
    ';',
    '|',
    '¦',
    '"',
    "'",
    '=',
    '+',
    '-',
    '@',
    '#',
    '%top',
    '(',
    ')',
    '<',
    '>',
    '&',
    ':',
    '.',
    '*',
    ' ',
    ', ',
    '; ',
  ],
  ...['BT ', 'USE ', 'Term: ', '# ', '- ', '="'],
];
const textOf = (pieces: string[]) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim() || 'bog');
const label = fc.oneof(fc.constantFrom('bog', 'Bog', 'fen'), textOf(PIECES), textOf(PIECES));
const some = <Item>(item: fc.Arbitrary<Item>, maxLength = 2) => fc.array(item, { maxLength });

/** Small thesauri with separators inside labels, homographs, polyhierarchy and cycles. */
export const awkwardThesaurus = fc
  .array(
    fc.record({
      name: label,
      french: some(label, 1),
      synonyms: some(label),
      notes: some(textOf([...PIECES, '\n', '\n\n', '\t'])),
      notations: some(label, 1),
      broader: some(fc.nat(7)),
      related: some(fc.nat(7), 1),
      isCandidate: fc.boolean(),
    }),
    { minLength: 1, maxLength: 8 },
  )
  .map((concepts) =>
    concepts.flatMap((concept, i): Triple[] => {
      const uri = (n: number) => `http://example.org/t/${n % concepts.length}`;
      const others = (numbers: number[]) => numbers.map(uri).filter((other) => other !== uri(i));
      const values: [string, string[]][] = [
        [RDF.type, [SKOS.Concept]],
        [SKOS.prefLabel, [literal(concept.name, 'en'), ...concept.french.map((text) => literal(text, 'fr'))]],
        [SKOS.altLabel, concept.synonyms.map((text) => literal(text, 'en'))],
        [SKOS.scopeNote, concept.notes.map((text) => literal(text, 'en'))],
        [SKOS.notation, concept.notations.map((text) => literal(text))],
        [SKOS.broader, others(concept.broader)],
        [SKOS.related, others(concept.related)],
        [STATUS, concept.isCandidate ? [CANDIDATE] : []],
      ];
      return values.flatMap(([predicate, objects]) =>
        objects.map((object): Triple => [uri(i), predicate, object]),
      );
    }),
  );
