import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findCycles } from '../../../src/core/vocabulary/cycles';
import { Draft } from '../../../src/core/vocabulary/draft';
import type { Graph } from '../../../src/core/vocabulary/graph';
import { MemoryGraph } from '../../../src/core/vocabulary/memory-graph';
import { orderFor } from '../../../src/core/vocabulary/ordering';
import { applyPage, pagesOfChange, pagesOfGraph } from '../../../src/core/vocabulary/pages';
import {
  datatypeOf,
  languageOf,
  literal,
  textOf,
  typedLiteral,
  type Triple,
} from '../../../src/core/vocabulary/terms';

const NODES = ['x:a', 'x:b', 'x:c', '_:d'];
const PREDICATES = ['x:p', 'x:q', 'x:a'];
const OBJECTS = [...NODES, '"text"@en'];
const triple = fc.tuple(
  fc.constantFrom(...NODES),
  fc.constantFrom(...PREDICATES),
  fc.constantFrom(...OBJECTS),
);
const steps = fc.array(fc.tuple(fc.constantFrom('add' as const, 'remove' as const), triple), {
  maxLength: 60,
  size: 'max',
});
const sorted = (items: Iterable<unknown>) => Array.from(items, String).sort();

function expectSameAs(graph: Graph, model: Triple[]) {
  const where = (s?: string, p?: string, o?: string) =>
    model.filter((t) => [s, p, o].every((term, i) => !term || term === t[i]));
  expect(graph.size).toBe(model.length);
  expect(sorted(graph.triples())).toEqual(sorted(model));
  expect(sorted(graph.resources())).toEqual(sorted(new Set(model.map(([s]) => s))));
  for (const node of OBJECTS) {
    expect(sorted(graph.about(node))).toEqual(sorted(where(node)));
    expect(sorted(graph.mentions(node))).toEqual(sorted(where('', '', node)));
    expect(graph.describes(node)).toBe(where(node).length > 0);
    for (const p of PREDICATES) {
      expect(sorted(graph.objects(node, p))).toEqual(sorted(where(node, p).map((t) => t[2])));
      expect(sorted(graph.subjects(p, node))).toEqual(sorted(where('', p, node).map((t) => t[0])));
      expect(graph.isObjectOf(p, node)).toBe(where('', p, node).length > 0);
    }
  }
  for (const p of PREDICATES) {
    expect(sorted(graph.withPredicate(p))).toEqual(sorted(where('', p)));
    expect(graph.uses(p)).toBe(where('', p).length);
  }
}

describe('a graph', () => {
  it('answers as a plain set of triples would: in memory, as a draft, and read back from pages', () => {
    fc.assert(
      fc.property(steps, steps, (first, second) => {
        const model = new Map<string, Triple>();
        const run = (graph: MemoryGraph | Draft, list: typeof first) => {
          for (const [verb, terms] of list) {
            graph[verb](...terms);
            if (verb === 'add') model.set(String(terms), terms);
            else model.delete(String(terms));
          }
          expectSameAs(graph, [...model.values()]);
        };
        const base = new MemoryGraph();
        run(base, first);
        const before = [...model.values()];
        const draft = new Draft(base);
        run(draft, second);
        expectSameAs(base, before);

        const stored = new MemoryGraph();
        for (const page of [...pagesOfGraph(base), ...pagesOfChange(base, draft.change())])
          applyPage(stored, page);
        expectSameAs(stored, [...model.values()]);
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  it('comes back whole from many pages', () => {
    const graph = new MemoryGraph();
    for (let i = 0; i < 210_000; i++) graph.add(`x:${i % 1000}`, 'x:p', literal(`a fairly long label ${i}`));
    const pages = pagesOfGraph(graph);
    const stored = new MemoryGraph();
    for (const page of pages) applyPage(stored, page);
    expect(pages.length).toBeGreaterThan(3);
    expect(stored.size).toBe(210_000);
    expect([...graph.triples()].every((terms) => stored.has(...terms))).toBe(true);
  });
});

it('keeps any text apart from its tag and datatype', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('"', '@', '^', 'e', '\n') }), (text) => {
      const parts = (term: string) => [textOf(term), languageOf(term), datatypeOf(term)];
      expect(parts(literal(text))).toEqual([text, '', '']);
      expect(parts(literal(text, 'en-GB'))).toEqual([text, 'en-gb', '']);
      expect(parts(typedLiteral(text, 'x:type'))).toEqual([text, '', 'x:type']);
    }),
    { seed: 3 },
  );
});

it('finds just the nodes that lead to one another, however long the way', () => {
  const node = fc.constantFrom(...'abcdefg');
  fc.assert(
    fc.property(fc.array(fc.tuple(node, node), { maxLength: 14, size: 'max' }), (links) => {
      const parentsOf = (child: string) => links.filter(([from]) => from === child).map(([, to]) => to);
      const reach = (start: string) => {
        const found = new Set([start]);
        for (const next of found) for (const parent of parentsOf(next)) found.add(parent);
        return found;
      };
      const groups = [...'abcdefg'].map((a) => sorted([...reach(a)].filter((b) => reach(b).has(a))).join(''));
      const cycles = findCycles('abcdefg', parentsOf).map((group) => sorted(group).join(''));
      expect(sorted(cycles)).toEqual(sorted(new Set(groups.filter((group) => group.length > 1))));
    }),
    { seed: 3, numRuns: 300 },
  );
  expect(findCycles(['0'], (n) => [String((Number(n) + 1) % 50_000)])[0]).toHaveLength(50_000);
});

it('sorts as the language does, and numbers by value', () => {
  expect(['fleuve', 'Étang', 'eau'].sort(orderFor('fr'))).toEqual(['eau', 'Étang', 'fleuve']);
  expect(['ö', 'z'].sort(orderFor('sv'))).toEqual(['z', 'ö']);
  expect(['K10', 'K2'].sort(orderFor('not a tag'))).toEqual(['K2', 'K10']);
});
