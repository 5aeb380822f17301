import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distinctNames } from '../../../../src/core/vocabulary/distinct-names';
import { MemoryGraph } from '../../../../src/core/vocabulary/memory-graph';
import { CANDIDATE, RDF, SKOS, STATUS } from '../../../../src/core/vocabulary/namespaces';
import { literal } from '../../../../src/core/vocabulary/terms';
import { Thesaurus } from '../../../../src/core/vocabulary/thesaurus';
import { awkwardThesaurus } from '../../../support/awkward-thesaurus';
import { read, write } from './support';

type Facet = (thesaurus: Thesaurus, concept: string, key: (uri: string) => string) => unknown;

const texts = (items: object[]) => items.map((item) => JSON.stringify(item)).sort();
const english = <Item extends { language: string }>(items: Item[]) =>
  items.filter(({ language }) => language === 'en');
const FACETS = {
  name: (t, c) => t.name(c, 'en'),
  names: (t, c) => texts(t.labels(c, 'prefLabel')),
  labels: (t, c) => texts(t.labels(c)),
  synonyms: (t, c) => texts(english(t.labels(c, 'altLabel'))),
  notes: (t, c) => texts(t.notes(c)),
  flatNotes: (t, c) =>
    [...new Set(t.notes(c).map(({ type, text }) => type + text.replace(/\s+/g, ' ')))].sort(),
  notations: (t, c) => t.notations(c).sort(),
  broader: (t, c, key) => t.broader(c).map(key).sort(),
  related: (t, c, key) => t.related(c).map(key).sort(),
  status: (t, c) => t.status(c),
} satisfies Record<string, Facet>;

const ROWS = ['labels', 'notes', 'notations', 'broader', 'related', 'status'] as const;
const HOLDS: [id: string, hasUris: boolean, facets: readonly (keyof typeof FACETS)[]][] = [
  ['csv', true, ROWS],
  ['tsv', true, ROWS],
  ['xlsx', true, ROWS],
  ['levels', true, ['name', 'broader']],
  ['tagged', false, ['synonyms', 'flatNotes', 'notations', 'broader', 'related']],
  ['outline', false, ['broader']],
  ['terms', false, []],
  ['annif-tsv', true, ['name', 'notations']],
  ['annif-csv', true, ['names', 'notations']],
];

describe('a written file', () => {
  it.each(HOLDS)('reads back from %s as far as that holds it', (id, hasUris, facets) =>
    fc.assert(
      fc.asyncProperty(awkwardThesaurus, async (triples) => {
        const graph = new MemoryGraph(triples);
        const { bytes, extension } = await write(id, graph);
        const view = (thesaurus: Thesaurus) => {
          const names = distinctNames(thesaurus, thesaurus.concepts(), 'en');
          const key = (uri: string) => (hasUris ? uri : names.get(uri)!);
          return new Map(
            thesaurus
              .concepts()
              .map((c) => [key(c), facets.map((facet) => FACETS[facet](thesaurus, c, key))]),
          );
        };
        expect(view((await read(extension, bytes)).thesaurus), id === 'xlsx' ? id : bytes.toString()).toEqual(
          view(new Thesaurus(graph)),
        );
      }),
      { seed: 7, numRuns: id === 'xlsx' ? 25 : 100 },
    ),
  );

  const graph = new MemoryGraph([
    ['urn:x:1', RDF.type, SKOS.Concept],
    ['urn:x:1', SKOS.prefLabel, literal('=1+1', 'en')],
    ['urn:x:1', SKOS.prefLabel, literal('@deux', 'fr')],
    ['urn:x:1', SKOS.hiddenLabel, literal('-two', 'en')],
    ['urn:x:1', STATUS, CANDIDATE],
    ['urn:x:1', 'http://example.org/colour', literal('red')],
  ]);

  it.each(['csv', 'tsv', 'levels', 'annif-tsv', 'annif-csv'])(
    'starts no cell of %s as a formula',
    async (id) => {
      const text = (await write(id, graph)).bytes.toString();
      expect(text).toContain("'=1+1");
      expect(text).not.toMatch(/(^|[,\t])"?[=+@-]/m);
    },
  );

  it('comes with a warning of what it leaves out', async () => {
    expect((await write('outline', graph)).warnings).toEqual([
      'This format leaves out URIs, other languages, hidden labels and statuses.',
      'These properties of concepts were left out: "colour".',
    ]);
    expect((await write('csv', graph)).warnings).toEqual([
      'These properties of concepts were left out: "colour".',
    ]);
  });

  it('has no first line of its own where none is needed', async () => {
    const { graph } = await read('csv', 'Term,BT,UF\nWetlands,,\nBogs,Wetlands,Mires');
    const written = async (id: string) => (await write(id, graph)).bytes.toString();
    expect(await written('terms')).toBe('Bogs\nWetlands\n');
    expect(await written('outline')).toBe('Wetlands\n\tBogs\n');
    expect(await written('tagged')).toBe(
      'Bogs\n  UF  Mires\n  BT  Wetlands\n\nMires\n  USE  Bogs\n\nWetlands\n  NT  Bogs\n',
    );
  });
});
