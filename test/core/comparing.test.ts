import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchTerms } from '../../src/core/comparing/match-terms';
import { leansOf, similarityOf, weightsOf } from '../../src/core/comparing/weights';

describe('weights', () => {
  it('gives the similarity and G² of a worked example', () => {
    expect(similarityOf(weightsOf([30, 10]), weightsOf([10, 30]))).toBeCloseTo(0.5);
    // 2 × (2 × 30 ln 1.5 + 2 × 10 ln 0.5)
    expect(leansOf([30, 10], [10, 30])).toEqual([expect.closeTo(20.93), expect.closeTo(-20.93)]);
    // 2 × 10 ln 2, from cells that are all or nothing.
    expect(leansOf([5, 0], [0, 5])[0]).toBeCloseTo(13.86);
  });

  it('is symmetric, and blind to the size of a set', () => {
    const pairs = fc.array(fc.tuple(fc.nat(50), fc.nat(50)), { maxLength: 12 });
    const property = fc.property(pairs, (rows) => {
      const [a, b] = [0, 1].map((side) => [1, ...rows.map((row) => row[side])]);
      const tripled = a.map((count) => 3 * count);
      expect(similarityOf(weightsOf(a), weightsOf(tripled))).toBeCloseTo(1);
      expect(similarityOf(weightsOf(a), weightsOf(b))).toBeCloseTo(
        similarityOf(weightsOf(b), weightsOf(tripled)),
      );
      expect(leansOf(a, b)).toEqual(leansOf(b, a).map((lean) => expect.closeTo(-lean)));
      expect(leansOf(a, tripled)).toEqual(a.map(() => expect.closeTo(0)));
    });
    fc.assert(property, { seed: 4 });
  });
});

describe('matching the terms of two lists', () => {
  const list = (...terms: string[][]) =>
    terms.map(([term, ...variants]) => ({ key: `=${term}`, term, variants }));

  it('sees through case, plurals, hyphens, spelling and acronyms', () => {
    const first = list(
      ['Raised Bogs'],
      ['pre-training'],
      ['colour'],
      ['LLM'],
      ['dissolved organic carbon', 'DOC'],
    );
    const second = list(
      ['DOC'],
      ['large language model', 'LLMs'],
      ['color'],
      ['pretraining'],
      ['raised bog'],
    );
    expect([...matchTerms(first, second)].sort()).toEqual([
      [0, 4],
      [1, 3],
      [2, 2],
      [3, 1],
      [4, 0],
    ]);
  });

  it('keeps apart terms that only share an acronym, or differ by a sign', () => {
    const first = list(['small language model', 'SLM'], ['C++']);
    expect(matchTerms(first, list(['speech language model', 'SLM'], ['C#'])).size).toBe(0);
  });

  it('gives a term one partner, and the surest', () => {
    expect([...matchTerms(list(['bog']), list(['mire', 'bog'], ['Bogs'], ['bog']))]).toEqual([[2, 0]]);
  });
});
