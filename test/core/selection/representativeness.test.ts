import { expect, test } from 'vitest';
import { representativeness } from '../../../src/core/selection/representativeness';

const vectors = (...rows: number[][]) => ({
  count: rows.length,
  dimensions: 3,
  values: Float32Array.from(rows.flat()),
});

test('R(S) is the mean over the reference terms of the best cosine with a keyword', () => {
  const reference = vectors([1, 0, 0], [0.6, 0.8, 0], [0, 0.6, 0.8], [0, 0, 1]);
  const measure = (...selected: number[][]) => representativeness(vectors(...selected), reference, () => {});
  // (1 + 0.6 + 0 + 0) / 4
  expect(measure([1, 0, 0]).score).toBeCloseTo(0.4, 3);
  // (1 + 0.8 + 0.6 + 0) / 4
  const { score, nearest } = measure([1, 0, 0], [0, 1, 0]);
  expect(score).toBeCloseTo(0.6, 3);
  expect(nearest.slice(0, 3).map(({ index }) => index)).toEqual([0, 1, 1]);
  // A keyword that covers nothing costs nothing.
  expect(measure([1, 0, 0], [0, 1, 0], [0, 0, -1]).score).toBeCloseTo(0.6, 3);
});
