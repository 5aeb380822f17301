import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boostByFolds, boostedChance } from '../../../src/core/learning/boost-by-folds';
import { fitLogistic, sigmoid } from '../../../src/core/learning/logistic';
import { Neighbours } from '../../../src/core/learning/neighbours';
import { seeded } from '../../../src/core/learning/random';
import { Samples } from '../../../src/core/learning/samples';
import { greatest, renumber, toMatrix, transpose } from '../../../src/core/learning/sparse';
import { fitLinear, scoreLinear } from '../../../src/core/learning/sparse-linear';
import { Sums } from '../../../src/core/learning/sums';

const sparse = (dense: number[]) => {
  const indices = [...dense.keys()].filter((i) => dense[i] !== 0);
  return { indices: new Int32Array(indices), values: new Float32Array(indices.map((i) => dense[i])) };
};
const unit = (dense: number[]) => sparse(dense.map((value) => value / Math.hypot(...dense)));

it('finds the greatest values as a sort would', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -2, max: 6 }), { maxLength: 60 }),
      fc.integer({ min: 1, max: 20 }),
      (values, most) => {
        const sorted = [...values.keys()].filter((i) => values[i] > 0).sort((a, b) => values[b] - values[a]);
        expect(greatest(new Float32Array(values), most)).toEqual(sorted.slice(0, most));
      },
    ),
    { seed: 1 },
  );
});

it('transposes and renumbers a sparse matrix', () => {
  const matrix = toMatrix(
    [
      [1, 0, 2],
      [0, 0, 0],
      [0, 3, 4],
    ].map(sparse),
  );
  expect(transpose(matrix, 3)).toEqual(
    toMatrix(
      [
        [1, 0, 0],
        [0, 0, 3],
        [2, 0, 4],
      ].map(sparse),
    ),
  );
  expect(renumber(matrix, [0, undefined, 1])).toEqual(
    toMatrix(
      [
        [1, 2],
        [0, 0],
        [0, 4],
      ].map(sparse),
    ),
  );
});

it('recovers the weights of a logistic model, whatever the units, and keeps the prior where data say nothing', () => {
  const random = seeded(1);
  const samples = new Samples(3);
  for (let i = 0; i < 20_000; i++) {
    const row = [random(), 1000 * random(), 7];
    samples.add(row, random() < sigmoid(3 * row[0] - 0.002 * row[1] - 3));
  }
  const { weights } = fitLogistic(samples, 1, [0, 0, 2]);
  expect(weights[0]).toBeCloseTo(3, 0);
  expect(weights[1] * 1000).toBeCloseTo(-2, 0);
  expect(weights[2]).toBe(2);
  expect(fitLogistic(samples, 1e9, [1, 0, 0]).weights[0]).toBeCloseTo(1, 2);
});

it('boosts trees that learn an interaction, with honest chances', () => {
  const random = seeded(1);
  const samples = new Samples(3);
  for (let i = 0; i < 4000; i++) {
    const row = [0, random(), random()];
    samples.add(row, random() < (row[1] > 0.5 === row[2] > 0.3 ? 0.8 : 0.1));
  }
  const folds = Array.from({ length: samples.count }, (_, i) => i % 2);
  const options = { trees: 40, depth: 2, rate: 0.2, ridge: 5, leastWeight: 20, rowShare: 1, featureShare: 1 };
  const bag = boostByFolds(samples, folds, 2, options, () => {});
  const chance = (a: number, b: number) => boostedChance(bag, new Float32Array([0, a, b]));
  expect(Math.abs(chance(0.8, 0.8) - 0.8)).toBeLessThan(0.1);
  expect(Math.abs(chance(0.2, 0.8) - 0.1)).toBeLessThan(0.1);
  expect(chance(0.2, 0.1)).toBeGreaterThan(0.6);
});

it('weights the words that tell a class from its near misses', () => {
  const rows = toMatrix(
    [
      [1, 1, 0],
      [1, 0, 1],
    ].map(unit),
  );
  const data = { rows, features: 3, positives: [[0], [1]], negativesOf: ([own]: number[]) => [1 - own] };
  const model = fitLinear(data, { ridge: 0.1, mostWeights: 3 }, seeded(1), () => {});
  const [own, other] = scoreLinear(model, unit([0, 1, 0]), new Sums(2)).values;
  expect(own).toBeGreaterThan(0.5);
  expect(other).toBeLessThan(0);
});

it('lets copies of one neighbour share a vote', () => {
  const neighbours = new Neighbours(
    toMatrix(
      [
        [1, 0],
        [1, 0],
        [0, 1],
      ].map(unit),
    ),
    2,
  );
  const query = unit([1.01, 1]);
  const [first, copy, other] = neighbours.mix(query, neighbours.nearest(query, 3), 0.01);
  expect(first + copy).toBeCloseTo(other, 1);
  expect(neighbours.nearest(query, 3, 0).map(({ row }) => row)).toEqual([1, 2]);
});
