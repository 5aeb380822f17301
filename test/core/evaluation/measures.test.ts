import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { calibrationError } from '../../../src/core/evaluation/calibration-error';
import { meanMeasures, measuresAt, pooledMeasures } from '../../../src/core/evaluation/measures';
import { lacksSharedData, sharedData } from '../../support/shared-data';

const ranking = (ranked: string, gold: string) => ({ ranked: [...ranked], gold: new Set(gold) });

describe('measures at k', () => {
  test('follow their definitions', () => {
    const { ndcg, ...rest } = measuresAt(ranking('axbyc', 'abc'), 4);
    expect(rest).toEqual({ precision: 2 / 4, recall: 2 / 3, f1: 4 / 7, ap: (1 + 2 / 3) / 3 });
    expect(ndcg).toBeCloseTo((1 + 1 / 2) / (1 + 1 / Math.log2(3) + 1 / 2), 12);
  });

  test('divide by k when there are fewer answers, and count a repeat once', () => {
    expect(measuresAt(ranking('aa', 'a'), 5)).toEqual({
      precision: 0.2,
      recall: 1,
      f1: 1 / 3,
      ndcg: 1,
      ap: 1,
    });
  });

  test('are 0 with no gold or no documents', () => {
    const nothing = { precision: 0, recall: 0, f1: 0, ndcg: 0, ap: 0 };
    expect([measuresAt(ranking('a', ''), 5), meanMeasures([], 5), pooledMeasures([], 5)]).toEqual(
      Array(3).fill(nothing),
    );
  });

  test('weigh documents equally in the mean, and by their gold when pooled', () => {
    const rankings = [ranking('a', 'a'), ranking('x', 'abc')];
    expect([meanMeasures(rankings, 1).recall, pooledMeasures(rankings, 1).recall]).toEqual([1 / 2, 1 / 4]);
  });

  test.skipIf(lacksSharedData('../tools/score.mjs'))('agree with the published scorer', async () => {
    const { f1 } = await import(sharedData('../tools/score.mjs'));
    const answers = fc.array(fc.constantFrom(...'abcdefghijkl'), { minLength: 1, maxLength: 14 });
    const documents = fc.array(fc.tuple(answers, answers), { minLength: 1 });
    fc.assert(
      fc.property(documents, fc.integer({ min: 1, max: 12 }), (pairs, k) => {
        const records = (side: number) => pairs.map((pair, id) => ({ id, subjects: pair[side] }));
        const rankings = pairs.map(([gold, ranked]) => ({ gold: new Set(gold), ranked }));
        expect(meanMeasures(rankings, k).f1).toBeCloseTo(f1(records(0), records(1), k), 12);
      }),
      { seed: 1 },
    );
  });
});

describe('calibration error', () => {
  const judged = (score: number, right: number, wrong: number) =>
    Array.from({ length: right + wrong }, (_, i) => ({ score, isRight: i < right }));

  test('is 0 when eight in ten are right at 0.8', () => {
    expect(calibrationError([...judged(0.8, 8, 2), ...judged(0.25, 1, 3)]).error).toBeCloseTo(0, 12);
  });

  test('weighs each bin by its count, and lets no gap cancel another', () => {
    const { error, bins } = calibrationError([...judged(1, 1, 1), ...judged(0, 6, 2)]);
    expect(error).toBeCloseTo(0.2 * 0.5 + 0.8 * 0.75, 12);
    expect(bins).toEqual([
      { from: 0, to: 0.1, count: 8, meanScore: 0, shareRight: 0.75 },
      { from: 0.9, to: 1, count: 2, meanScore: 1, shareRight: 0.5 },
    ]);
  });
});
