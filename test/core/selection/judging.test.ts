import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createDomain } from '../../../src/core/selection/domain';
import { categoryCorrespondence, standsInFor } from '../../../src/core/selection/judging';
import { countTerms } from './cases';
import { denseDomain, information, jointEntropy, sum } from './dense';
import { smallCounts } from './domains';

const seeded = { seed: 3, numRuns: 60 };

describe('standsInFor', () => {
  it('leaves out the term itself and the terms that it avoids, and keeps to the limit', () => {
    const domain = createDomain(countTerms([['a', 'b', 'c'], ['a', 'c'], ['d'], ['d']]));
    expect(standsInFor(domain, 0, 5).map(({ term }) => term)).toEqual([2, 1]);
    expect(standsInFor(domain, 0, 1).map(({ term }) => term)).toEqual([2]);
  });

  it('gives each associate its share p(t|s)', () => {
    const property = fc.property(smallCounts, fc.nat(), (counts, choice) => {
      const { I, presence } = denseDomain(counts);
      const s = choice % I.length;
      const size = (column: boolean[]) => column.filter(Boolean).length;
      const attracts = (t: number) =>
        size(presence[t].filter((_, unit) => presence[s][unit])) * presence[s].length >
        size(presence[s]) * size(presence[t]);
      const found = standsInFor(createDomain(counts), s, 100);
      expect(new Set(found.map(({ term }) => term))).toEqual(
        new Set([...I.keys()].filter((t) => t !== s && attracts(t))),
      );
      for (const { term, share } of found) expect(share).toBeCloseTo(I[s][term] / sum(I[s]), 12);
    });
    fc.assert(property, seeded);
  });
});

describe('categoryCorrespondence', () => {
  it('is 1 for a term and a category that hold the same units', () => {
    const domain = createDomain(countTerms([['a'], ['b'], ['a', 'b']]));
    expect(categoryCorrespondence(domain, [0], [Int32Array.of(0, 2)])).toBeCloseTo(1, 12);
  });

  it('sums I/H over all pairs', () => {
    const columns = fc.array(fc.array(fc.boolean(), { minLength: 12, maxLength: 12 }), { maxLength: 4 });
    const property = fc.property(smallCounts, columns, (counts, drawn) => {
      const { presence } = denseDomain(counts);
      const categories = drawn.map((column) => column.slice(0, presence[0].length));
      const selected = [...presence.keys()].filter((term) => term % 2 === 0);
      const pairs = selected.flatMap((s) =>
        categories.map((c) => information(presence[s], c) / jointEntropy(presence[s], c) || 0),
      );
      const reference = categories.map((column) =>
        Int32Array.from(column.keys()).filter((unit) => column[unit]),
      );
      expect(categoryCorrespondence(createDomain(counts), selected, reference)).toBeCloseTo(sum(pairs), 10);
    });
    fc.assert(property, seeded);
  });
});
