import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Catalogue } from '../../../src/core/vocabulary/browse/catalogue';
import { search } from '../../../src/core/vocabulary/browse/search';
import { pathTo, Tree } from '../../../src/core/vocabulary/browse/tree';
import { View, type ViewSettings } from '../../../src/core/vocabulary/browse/view';
import { MemoryGraph } from '../../../src/core/vocabulary/memory-graph';
import { SKOS } from '../../../src/core/vocabulary/namespaces';
import { literal, type Triple } from '../../../src/core/vocabulary/terms';
import { Thesaurus } from '../../../src/core/vocabulary/thesaurus';

const ALL: ViewSettings = { language: 'en', scheme: null, order: 'label', status: 'current' };
const catalogueOf = (triples: Triple[]) => new Catalogue(new Thesaurus(new MemoryGraph(triples)), () => {});
const named = (uri: string, text = uri, language = 'en'): Triple => [
  uri,
  SKOS.prefLabel,
  literal(text, language),
];
const under = (child: string, parent: string): Triple => [child, SKOS.broader, parent];
const uris = (rows: { uri: string }[]) => rows.map(({ uri }) => uri);

describe('the tree', () => {
  it('has the rows of a plain walk, and a way to every concept, even through cycles', () => {
    const concepts = [...'abcdef'];
    const concept = fc.constantFrom(...concepts);
    const links = fc.array(fc.tuple(concept, concept), { maxLength: 9, size: 'max' });
    const paths = fc.array(fc.array(concept, { minLength: 1, maxLength: 2 }), { maxLength: 30, size: 'max' });
    fc.assert(
      fc.property(links, paths, fc.array(concept), (pairs, expanded, near) => {
        const view = new View(
          catalogueOf([...concepts.map((uri) => named(uri)), ...pairs.map((pair) => under(...pair))]),
          ALL,
        );
        const walk = (path: string[]): string[][] =>
          expanded.some((open) => open.join() === path.join())
            ? [
                path,
                ...view
                  .children(path.at(-1)!)
                  .sort()
                  .flatMap((child) => walk([...path, child])),
              ]
            : [path];
        const rows = uris(view.roots().rows).flatMap((root) => walk([root]));
        const tree = new Tree(view, expanded);
        expect(Array.from({ length: tree.size }, (_, row) => tree.at(row).path)).toEqual(rows);

        for (const uri of concepts) {
          const path = pathTo(view, uri, near)!;
          const opened = new Tree(view, [...expanded, ...path.map((_, i) => path.slice(0, i + 1))]);
          expect(path.at(-1)).toBe(uri);
          expect(opened.at(opened.rowOf(path)).path).toEqual(path);
        }
      }),
      { seed: 5, numRuns: 300 },
    );
  });

  it('finds a concept under the parent where the person was', () => {
    const view = new View(
      catalogueOf([named('a'), named('b'), named('c'), under('c', 'a'), under('c', 'b')]),
      ALL,
    );
    expect([pathTo(view, 'c', ['a']), pathTo(view, 'c', ['b', 'gone'])]).toEqual([
      ['a', 'c'],
      ['b', 'c'],
    ]);
  });

  it('finds the way down a chain of any depth', () => {
    const chain = Array.from({ length: 20_000 }, (_, i) => `c${i}`);
    const view = new View(catalogueOf(chain.flatMap((uri, i) => [named(uri), under(uri, `c${i - 1}`)])), ALL);
    expect(pathTo(view, 'c19999', [])).toEqual(chain);
  });

  it('keeps a long list of children in order as it changes', () => {
    const children = Array.from({ length: 300 }, (_, i) => `K${i}`);
    const catalogue = catalogueOf([
      named('top'),
      ...children.flatMap((uri) => [named(uri), under(uri, 'top')]),
    ]);
    const view = new View(catalogue, ALL);
    expect(uris(view.sortedChildren('top').rows)).toEqual(children);
    const change = { removed: [named('K7'), under('K8', 'top')], added: [named('K7', 'A')] };
    const graph = catalogue.thesaurus.graph as MemoryGraph;
    for (const triple of change.removed) graph.remove(...triple);
    graph.add(...change.added[0]);
    catalogue.follow([change]);
    expect(uris(view.sortedChildren('top').rows)).toEqual(['K7', ...children.toSpliced(7, 2)]);
  });

  it('sorts by notation naturally, with the concepts that have none last', () => {
    const catalogue = catalogueOf([
      named('a'),
      named('b'),
      named('c'),
      ['b', SKOS.notation, '"K10"'],
      ['c', SKOS.notation, '"K2"'],
    ]);
    expect(uris(new View(catalogue, { ...ALL, order: 'notation' }).roots().rows)).toEqual(['c', 'b', 'a']);
  });
});

describe('labels', () => {
  const catalogue = catalogueOf([
    named('x:bog', 'Raised bogs', 'en-GB'),
    named('x:bog', 'Hochmoore', 'de'),
    ['x:bog', SKOS.altLabel, literal('Domed mires')],
    ['x:bog', SKOS.hiddenLabel, literal('Rased bogs', 'en')],
    named('x:bogs', 'Bogs'),
    named('x:bean', 'Bogbean'),
    named('x:pond', 'Étang d’eau douce', 'fr'),
    named('x:library', '图书馆学', 'zh'),
    ['x:library', SKOS.notation, literal('G25.1')],
  ]);

  it.each([
    ['bogs', ['x:bogs', 'x:bog']],
    ['BOG', ['x:bogs', 'x:bean', 'x:bog']],
    ['bog rai', ['x:bog']],
    ['hochm', ['x:bog']],
    ['rased', ['x:bog']],
    ["etang d'eau", ['x:pond']],
    ['书馆', ['x:library']],
    ['g25.1', ['x:library']],
    ['x:pond', ['x:pond']],
    ['ogs', []],
  ])('are found by “%s”', (text, expected) => {
    expect(uris(search(catalogue, { text, language: 'en', kinds: ['concept'], limit: 10 }))).toEqual(
      expected,
    );
  });

  it('are listed alphabetically with references, regional and untagged ones too, but no hidden one', () => {
    const { rows } = new View(catalogue, ALL).alphabetical();
    expect(rows.map(({ text }) => text)).toEqual([
      'Bogbean',
      'Bogs',
      'Domed mires',
      'Étang d’eau douce',
      'Raised bogs',
      '图书馆学',
    ]);
  });
});
