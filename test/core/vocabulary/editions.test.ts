import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Draft } from '../../../src/core/vocabulary/draft';
import { compareGraphs } from '../../../src/core/vocabulary/editions/compare-graphs';
import { MemoryGraph } from '../../../src/core/vocabulary/memory-graph';
import { RDF } from '../../../src/core/vocabulary/namespaces';
import { isBlank, type Triple } from '../../../src/core/vocabulary/terms';
import { areIsomorphic, readRdf } from '../../formats/vocabulary/rdf-support';

const SEEDED = { seed: 3, numRuns: 500 };
const NONE = { removed: [], added: [] };

const compare = (old: Triple[], next: Triple[], progress = () => {}) =>
  compareGraphs(new MemoryGraph(old), new MemoryGraph(next), progress);

/** The same graph in another order, with its blank nodes' names dealt out again. */
function disguise(triples: Triple[], seed = 1) {
  const shuffled = <Item>(items: Item[]) =>
    items
      .map((item) => ({ item, place: (seed = (seed * 48_271) % 2_147_483_647) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  const blanks = [...new Set(triples.flat().filter(isBlank))];
  const names = new Map(shuffled(blanks).map((blank, i) => [blank, blanks[i]]));
  return shuffled(triples).map((triple) => triple.map((term) => names.get(term) ?? term) as Triple);
}

const list = (members: string[]): Triple[] => [
  ['x:owner', 'x:list', '_:b0'],
  ...members.flatMap((member, i): Triple[] => [
    [`_:b${i}`, RDF.first, member],
    [`_:b${i}`, RDF.rest, i + 1 < members.length ? `_:b${i + 1}` : RDF.nil],
  ]),
];

async function changeBetween(old: string, next: string) {
  const [before, after] = await Promise.all(
    [old, next].map(async (text) => [
      ...(await readRdf('ttl', `@prefix : <x:> . ${text} .`)).graph.triples(),
    ]),
  );
  const { removed, added } = compare(before, disguise(after));
  const show = (triples: Triple[]) =>
    triples.map((triple) =>
      triple.map((term) => (isBlank(term) ? '_' : term.replace(/^.*[#:]/, ''))).join(' '),
    );
  return [...show(removed).map((line) => `- ${line}`), ...show(added).map((line) => `+ ${line}`)].sort();
}

const node = fc.oneof(
  { arbitrary: fc.nat(11).map((i) => `_:b${i}`), weight: 5 },
  { arbitrary: fc.constantFrom('x:a', 'x:b'), weight: 1 },
);
const graph = fc.array(
  fc.tuple(node, fc.constantFrom('x:p', 'x:q'), fc.oneof(node, node, fc.constant('"t"'))),
  {
    maxLength: 25,
    size: 'max',
  },
);
const seed = fc.integer({ min: 1, max: 1e9 });

describe('comparing editions', () => {
  it('finds no change in a graph whose blank nodes have other names', () => {
    fc.assert(
      fc.property(graph, seed, (triples, seed) => {
        expect(compare(triples, disguise(triples, seed))).toEqual(NONE);
      }),
      SEEDED,
    );
  });

  it('gives a change that turns any graph into any other', () => {
    fc.assert(
      fc.property(graph, graph, graph, seed, (shared, gone, come, seed) => {
        const [old, next] = [[...shared, ...gone], disguise([...shared, ...come], seed)];
        const [before, after] = [new MemoryGraph(old), new MemoryGraph(next)];
        const changed = new Draft(
          before,
          compareGraphs(before, after, () => {}),
        );
        const lines = (triples: Iterable<Triple>) => Array.from(triples, (triple) => triple.join(' ')).sort();
        expect(lines(changed.triples())).toEqual(lines(after.triples()));
        expect(areIsomorphic(new MemoryGraph(next).triples(), changed.triples())).toBe(true);
      }),
      { ...SEEDED, numRuns: 200 },
    );
  });

  it.each([
    ['twins', ':a :p [ :q [ :r 1 ] ], [ :q [ :r 1 ] ], [ :q [ :r 2 ] ], [ :q [ :r 2 ] ]'],
    ['lists that differ only in length', ':a :p (1 1 1 1 1 1), (1 1 1 1 1 1 1), (1 1 1 1 1 1)'],
    ['rings', '_:a :p _:b . _:b :p _:a . _:c :p _:d . _:d :p _:e . _:e :p _:f . _:f :p _:c'],
  ])('tells apart %s', async (_, text) => {
    expect(await changeBetween(text, text)).toEqual([]);
  });

  it.each([
    [
      "a label's text",
      ':a :alt [ a :Label ; :form "fen" ], [ a :Label ; :form "bog" ; :by [ :name "N" ] ]',
      ':a :alt [ a :Label ; :form "fen" ], [ a :Label ; :form "bogs" ; :by [ :name "N" ] ]',
      ['+ _ form "bogs"', '- _ form "bog"'],
    ],
    [
      'a label that moves to another concept',
      ':a :alt [ :form "fen" ], [ :form "bog" ]',
      ':a :alt [ :form "fen" ] . :b :alt [ :form "bog" ]',
      ['+ b alt _', '- a alt _'],
    ],
    [
      'one label that goes and another that comes',
      ':a :alt [ a :Label ; :form "fen" ]',
      ':b :alt [ a :Label ; :form "bog" ]',
      ['+ _ form "bog"', '+ _ type Label', '+ b alt _', '- _ form "fen"', '- _ type Label', '- a alt _'],
    ],
    [
      'a new first member',
      ':a :list (:m :n :o)',
      ':a :list (:l :m :n :o)',
      ['+ _ first l', '+ _ rest _', '+ a list _', '- a list _'],
    ],
    [
      'a member that leaves the middle',
      ':a :list (:l :m :n :o :p)',
      ':a :list (:l :m :o :p)',
      ['+ _ rest _', '- _ first n', '- _ rest _', '- _ rest _'],
    ],
    [
      'one of several twins',
      ':a :p [ :q 1 ], [ :q 1 ], [ :q 1 ]',
      ':a :p [ :q 1 ], [ :q 1 ], [ :q 1 ; :r :s ]',
      ['+ _ r s'],
    ],
  ])('shows only %s', async (_, old, next, expected) => {
    expect(await changeBetween(old, next)).toEqual(expected);
  });

  it.each<[string, (length: number) => Triple[]]>([
    ['a list of different members', (length) => list(Array.from({ length }, (_, i) => `x:m${i}`))],
    ['a list of one member repeated', (length) => list(Array(length).fill('x:m'))],
    [
      'labelled blank concepts in a blank scheme',
      (length) =>
        Array.from({ length }, (_, i): Triple[] => [
          [`_:b${i}`, 'x:in', '_:scheme'],
          [`_:b${i}`, 'x:label', `"${i}"`],
        ]).flat(),
    ],
  ])('takes steps in proportion to %s, and finds the one change in it', (_, make) => {
    function steps(length: number) {
      let count = 0;
      const old = make(length);
      const extra: Triple = [`_:b${length / 2}`, 'x:note', '"new"'];
      expect(compare(old, disguise(old), () => count++)).toEqual(NONE);
      expect(compare(old, disguise([...old, extra]), () => count++)).toEqual({ removed: [], added: [extra] });
      return count;
    }
    expect(steps(10_000)).toBeLessThan(12 * steps(1_000));
  });

  it('never gives a new blank node the name of one that was removed earlier', () => {
    const old = new MemoryGraph([['x:a', 'x:p', '_:b1']]);
    old.remove('x:a', 'x:p', '_:b1');
    const { added } = compareGraphs(old, new MemoryGraph([['x:b', 'x:q', '_:b1']]), () => {});
    expect(added).toEqual([['x:b', 'x:q', '_:b2']]);
  });
});
