import { describe, expect, it } from 'vitest';
import { findChanges } from '../../../src/core/trends/changes';
import { addDocument, clustering, noUsage, rateOf, shareOf } from '../../../src/core/trends/rates';

const WORDS = 100;

function seeded(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Documents of equal length, from each term's count in each of them. */
function sample(documents: number, terms: number[][]) {
  const usage = terms.map((counts, term) => {
    const sums = noUsage();
    for (const count of counts) if (count > 0) addDocument(sums, count, WORDS);
    return [term, sums] as const;
  });
  return {
    size: { documents, words: documents * WORDS, squares: documents * WORDS ** 2 },
    usage: new Map(usage),
  };
}

const times = (documents: number, count = 1): number[] => Array(documents).fill(count);

/** A document that takes up the term repeats it, three times on average. */
const bursts = (random: () => number, documents: number, chance: number) =>
  times(documents).map(() =>
    random() < chance ? 1 + Math.floor(Math.log(1 - random()) / Math.log(2 / 3)) : 0,
  );

function rateIn(documents: number, counts: number[], usual = 1) {
  const { size, usage } = sample(documents, [counts]);
  return rateOf(usage.get(0)!, size, usual);
}

describe('rates', () => {
  it('gives the Poisson score interval where no document repeats the term', () => {
    // The roots of (10 − m)² = 1.96²·m.
    expect(rateIn(10_000, times(10))).toEqual({
      count: 10,
      documents: 10,
      words: 1e6,
      rate: 10,
      low: expect.closeTo(5.432, 3),
      high: expect.closeTo(18.409, 3),
    });
    expect(rateIn(10_000, [])).toMatchObject({ rate: 0, low: 0, high: expect.closeTo(3.841, 3) });
  });

  it('finds no more evidence in five occurrences a document than in one', () => {
    const [once, fiveTimes] = [rateIn(10_000, times(10)), rateIn(10_000, times(10, 5))];
    expect(fiveTimes.low / 5).toBeCloseTo(once.low, 1);
    expect(fiveTimes.high / 5).toBeCloseTo(once.high, 1);
  });

  it('covers the true rate of a bursty term about 95 times in 100, where independence would not', () => {
    const random = seeded(1);
    const truth = (1e6 * 0.05 * 3) / WORDS;
    const whole = sample(5000, [bursts(random, 5000, 0.05)]);
    const usual = clustering(whole.usage.get(0)!, whole.size);
    const draws = times(2000).map(() => bursts(random, 300, 0.05));
    const coverage = (rates: { low: number; high: number }[]) =>
      rates.filter(({ low, high }) => low <= truth && truth <= high).length / rates.length;
    const covered = coverage(draws.map((counts) => rateIn(300, counts, usual)));
    expect(covered).toBeGreaterThan(0.94);
    expect(covered).toBeLessThan(0.985);
    expect(coverage(draws.map((counts) => rateIn(300, times(counts.reduce((a, b) => a + b)))))).toBeLessThan(
      0.7,
    );
  });

  it('shares a term out by its rates', () => {
    expect(shareOf([10, 30, 0], 1)).toBe(0.75);
  });
});

describe('changes', () => {
  it('tells new, rising and fading terms from steady ones and from one document’s pet word', () => {
    const now = sample(1000, [times(20), times(60), times(2), times(52), [...times(5), 80]]);
    const before = sample(1000, [[], times(15), times(30), times(48), times(5)]);
    const changes = findChanges(now, before, before, 3);
    expect(changes.map(({ term, kind, isClear }) => [term, kind, isClear])).toEqual([
      [2, 'fading', true],
      [1, 'rising', true],
      [0, 'new', true],
    ]);
    // All 20 fall in one of two equal halves.
    expect(changes[2].strength).toBeCloseTo(2 * 20 * Math.LN2);
  });

  it('does not call a term new that an older period used', () => {
    const [now, before, ever] = [sample(1000, [times(20)]), sample(1000, [[]]), sample(3000, [times(30)])];
    expect(findChanges(now, before, ever, 3)).toMatchObject([{ kind: 'rising' }]);
  });

  it('is sure of the planted changes alone, among 3,000 bursty terms that did not change', () => {
    const random = seeded(2);
    const chances = times(3000).map(() => 0.002 + 0.05 * random() ** 3);
    const now = sample(
      300,
      [...times(5).map(() => 0.25), ...chances].map((chance) => bursts(random, 300, chance)),
    );
    const before = sample(
      1200,
      [...times(5).map(() => 0.02), ...chances].map((chance) => bursts(random, 1200, chance)),
    );
    const changes = findChanges(now, before, before, 3);
    expect(
      changes
        .filter(({ isClear }) => isClear)
        .map(({ term }) => term)
        .sort(),
    ).toEqual([0, 1, 2, 3, 4]);
    expect(changes.length).toBeGreaterThan(5);
    expect(changes.length).toBeLessThan(5 + 0.05 * 3000);
  });
});
