import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { averageLinkage } from '../../../src/core/learning/average-linkage';
import { pageRank } from '../../../src/core/learning/page-rank';
import { seeded } from '../../../src/core/learning/random';
import { toMatrix } from '../../../src/core/learning/sparse';

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** About half of the pairs have a weight. */
function drawn(size: number, seed: number, isSymmetric: boolean) {
  const random = seeded(seed);
  const draw = () => Math.fround(Math.max(0, 2 * random() - 1));
  const rows = Array.from({ length: size }, () => Array.from({ length: size }, draw));
  return rows.map((row, i) =>
    row.map((value, j) => (i === j ? 0 : isSymmetric && j < i ? rows[j][i] : value)),
  );
}

const sparse = (rows: number[][]) =>
  toMatrix(
    rows.map((row) => ({
      indices: Int32Array.from(row.keys()).filter((j) => row[j] > 0),
      values: Float32Array.from(row).filter((value) => value > 0),
    })),
  );

describe('PageRank', () => {
  it.each([true, false])('is where the random walk settles (symmetric: %s)', (isSymmetric) => {
    const settles = (size: number, seed: number) => {
      const into = drawn(size, seed, isSymmetric);
      const out = into.map((_, j) => sum(into.map((row) => row[j])));
      const jumps = into.map((_, i) => 1 + (i % 3));
      let walk = jumps;
      for (let step = 0; step < 200; step++)
        walk = into.map((row, i) => jumps[i] + 0.85 * sum(row.map((w, j) => w && (w / out[j]) * walk[j])));

      const ranks = pageRank(
        {
          size,
          inflow: (values) => Float64Array.from(into, (row) => sum(row.map((w, j) => w * values[j]))),
          outWeights: isSymmetric ? undefined : Float64Array.from(out),
        },
        { damping: 0.85, jumps: Float64Array.from(jumps), tolerance: 1e-10 },
      );
      walk.forEach((value, i) => expect(ranks[i]).toBeCloseTo(value / sum(walk), 8));
    };
    fc.assert(fc.property(fc.integer({ min: 0, max: 9 }), fc.nat(), settles), { seed: 1, numRuns: 60 });
  });
});

describe('average linkage', () => {
  /** Merges the closest pair until none is close enough. */
  function byDefinition(rows: number[][], least: number) {
    const clusters = rows.map((_, i) => [i]);
    const mean = (a: number[], b: number[]) =>
      sum(a.flatMap((i) => b.map((j) => rows[i][j]))) / a.length / b.length;
    for (;;) {
      const best = clusters
        .flatMap((a, i) => clusters.slice(i + 1).map((b) => ({ a, b, likeness: mean(a, b) })))
        .sort((x, y) => y.likeness - x.likeness)[0];
      if (!best || best.likeness < least) return rows.map((_, i) => clusters.findIndex((c) => c.includes(i)));
      best.a.push(...clusters.splice(clusters.indexOf(best.b), 1)[0]);
    }
  }

  it('merges what taking the closest pair first would', () => {
    const agrees = (size: number, seed: number, least: number) => {
      const rows = drawn(size, seed, true);
      expect([...averageLinkage(sparse(rows), least)]).toEqual(byDefinition(rows, least));
    };
    fc.assert(fc.property(fc.nat(18), fc.nat(), fc.constantFrom(0.1, 0.25, 0.6), agrees), { seed: 1 });
  });

  it('merges at exactly the threshold, however many pairs tie', () => {
    const rows = Array.from({ length: 30 }, () => new Array<number>(30).fill(0.7));
    expect(new Set(averageLinkage(sparse(rows), 0.7)).size).toBe(1);
    expect(new Set(averageLinkage(sparse(rows), 0.71)).size).toBe(30);
  });
});
