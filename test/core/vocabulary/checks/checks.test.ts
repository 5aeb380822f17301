import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Ancestry } from '../../../../src/core/vocabulary/checks/ancestry';
import { CHECK_IDS, type CheckId } from '../../../../src/core/vocabulary/checks/finding';
import { messageOf } from '../../../../src/core/vocabulary/checks/messages';
import { SKOS } from '../../../../src/core/vocabulary/namespaces';
import type { Triple } from '../../../../src/core/vocabulary/terms';
import { CASES } from './cases';
import { check, EX, thesaurusOf } from './support';

const messages = (id: CheckId, source: Parameters<typeof thesaurusOf>[0]) => {
  const thesaurus = thesaurusOf(source);
  return check(thesaurus)[id].map((finding) => messageOf(finding, thesaurus, 'en'));
};

describe.each(CHECK_IDS)('%s', (id) => {
  test.each(CASES[id])('%s', (message, faulty, sound) => {
    expect(messages(id, faulty)).toEqual([expect.stringContaining(message)]);
    expect(messages(id, sound)).toEqual([]);
  });
});

test('ancestry agrees with a plain walk up the hierarchy', () => {
  const nodes = Array.from({ length: 24 }, (_, i) => String(i));
  const links = (maxLength: number) => fc.array(fc.tuple(fc.nat(23), fc.nat(23)), { maxLength, size: 'max' });
  fc.assert(
    fc.property(links(50), links(2), (upward, any) => {
      const pairs = [...upward.map((pair) => pair.toSorted((a, b) => b - a)), ...any];
      const thesaurus = thesaurusOf(
        pairs.map(([child, parent]): Triple => [nodes[child], SKOS.broader, nodes[parent]]),
      );
      const ancestry = new Ancestry(nodes, (node) => thesaurus.broader(node));
      for (const node of nodes)
        expect(nodes.filter((upper) => ancestry.isAbove(upper, node)).sort()).toEqual(
          [...thesaurus.ancestors(node)].sort(),
        );
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe('hierarchies that would overflow a stack, or take hours by a quadratic method', () => {
  const SIZE = 15_000;
  const uri = (i: number) => `${EX}${i}`;
  const counts = (more: (i: number) => Triple[]) => {
    const triples = Array.from({ length: SIZE }, (_, i): Triple[] => [
      [uri(i), SKOS.prefLabel, `"${i}"@en`],
      ...more(i),
    ]);
    const findings = check(thesaurusOf(triples.flat()));
    return [findings.cycle, findings.S27, findings['redundant-parent'], findings.S46].map(
      ({ length }) => length,
    );
  };

  test('a chain, with every concept also related to the top and directly below it', () => {
    const links = (i: number): Triple[] => [
      [uri(i), SKOS.broader, uri(i - 1)],
      [uri(i), SKOS.broader, uri(0)],
      [uri(i), SKOS.related, uri(0)],
    ];
    expect(counts((i) => (i > 0 ? links(i) : []))).toEqual([0, SIZE - 1, SIZE - 2, 0]);
  });

  test('one cycle', () => {
    expect(counts((i) => [[uri(i), SKOS.broader, uri((i + 1) % SIZE)]])).toEqual([1, 0, 0, 0]);
  });

  test('a ladder, in which each concept has both of the rung above as parents', () => {
    const links = (i: number): Triple[] => [
      [uri(i), SKOS.broader, uri((i & ~1) - 2)],
      [uri(i), SKOS.broader, uri((i & ~1) - 1)],
      [uri(i), SKOS.related, uri(1)],
    ];
    expect(counts((i) => (i > 1 ? links(i) : []))).toEqual([0, SIZE - 2, 0, 0]);
  });

  test('one concept below all the others', () => {
    expect(counts((i) => (i > 0 ? [[uri(0), SKOS.broader, uri(i)]] : []))).toEqual([0, 0, 0, 0]);
  });

  test('a chain of exact matches', () => {
    const links = (i: number): Triple[] => [
      [uri(i), SKOS.exactMatch, uri(i - 1)],
      [uri(i), SKOS.relatedMatch, uri(0)],
    ];
    expect(counts((i) => (i > 0 ? links(i) : []))).toEqual([0, 0, 0, SIZE - 1]);
  });
});
