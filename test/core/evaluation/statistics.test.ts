import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hooper, overlapOf, rolling } from '../../../src/core/evaluation/agreement';
import { estimate, pairedDifference } from '../../../src/core/evaluation/bootstrap';
import { dealFolds } from '../../../src/core/evaluation/folds';
import { bestThreshold, thresholdCurve } from '../../../src/core/evaluation/thresholds';
import { seeded } from '../../../src/core/learning/random';

test('a bootstrap interval is as wide as theory says', () => {
  const { value, low, high } = estimate(
    Array.from({ length: 400 }, (_, i) => i % 2),
    1,
  );
  const margin = (1.96 * 0.5) / Math.sqrt(400);
  expect(value).toBe(0.5);
  expect(low).toBeCloseTo(0.5 - margin, 2);
  expect(high).toBeCloseTo(0.5 + margin, 2);
});

test('pairing finds a small, steady lead that the separate intervals hide', () => {
  const behind = Array.from({ length: 50 }, seeded(1));
  const ahead = behind.map((value, i) => value + (i === 0 ? -0.01 : 0.02));
  expect(estimate(ahead, 1).low).toBeLessThan(estimate(behind, 1).high);
  const { difference, wins, losses } = pairedDifference(ahead, behind, 1);
  expect(difference.low).toBeGreaterThan(0);
  expect([wins, losses]).toEqual([49, 1]);
});

test('folds test each item once, and never one that they train on', () => {
  fc.assert(
    fc.property(fc.nat(60), fc.integer({ min: 2, max: 10 }), fc.nat(), (length, count, seed) => {
      const items = Array.from({ length }, (_, i) => i);
      const mayBeTested = (item: number) => item % 3 > 0;
      const sorted = (list: number[]) => list.toSorted((a, b) => a - b);
      const folds = dealFolds(items, mayBeTested, count, seed);
      expect(sorted(folds.flatMap(({ testing }) => testing))).toEqual(items.filter(mayBeTested));
      for (const { training, testing } of folds) {
        expect(sorted([...training, ...testing])).toEqual(items);
        expect([0, 1]).toContain(folds[0].testing.length - testing.length);
      }
    }),
    { seed: 1 },
  );
});

test('a threshold trades recall for precision', () => {
  const answers = [
    { score: 0.8, isRight: true },
    { score: 0.5, isRight: true },
    { score: 0.2, isRight: false },
  ];
  const curve = thresholdCurve([
    { answers, gold: 2 },
    { answers: [], gold: 1 },
  ]);
  expect(curve[0]).toEqual({ threshold: 0, precision: 2 / 3, recall: 0.5, f1: 0.4, perDocument: 1.5 });
  expect(curve.at(-1)).toEqual({ threshold: 0.8, precision: 1, recall: 0.25, f1: 1 / 3, perDocument: 0.5 });
  expect(bestThreshold(curve)).toBe(0.5);
});

test('Rolling’s and Hooper’s measures follow their definitions', () => {
  const overlap = overlapOf([...'abc'], [...'bcde']);
  expect([rolling(overlap), hooper(overlap)]).toEqual([4 / 7, 2 / 5]);
});
