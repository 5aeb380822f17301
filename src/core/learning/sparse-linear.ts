import type { Progress } from '../progress';
import { permutation, type Random } from './random';
import { addRow, dotRow, largest, toMatrix, transpose, type SparseMatrix, type SparseVector } from './sparse';
import type { Sums } from './sums';

export interface LinearData {
  /** Of unit length. */
  rows: SparseMatrix;
  features: number;
  /** For each class, the rows that have it. */
  positives: number[][];
  /** The rows without a class that it is most easily confused with. */
  negativesOf(positives: number[], label: number): number[];
}

export interface LinearOptions {
  ridge: number;
  /** For each class. */
  mostWeights: number;
}

const SWEEPS = 2;
const NOTHING: SparseVector = { indices: new Int32Array(0), values: new Float32Array(0) };

/**
 * One linear model for each class, by dual coordinate descent on the squared hinge loss (Hsieh et al., 2008). It aims
 * at 1 or more for a positive row and 0 or less for a negative one. An unrelated row scores 0 anyway, so a class is
 * trained against its near misses alone, and the cost grows with the assignments rather than rows times classes.
 * The result has a row for each feature.
 */
export function fitLinear(
  data: LinearData,
  options: LinearOptions,
  random: Random,
  progress: Progress,
): SparseMatrix {
  const { rows, features } = data;
  const { ridge, mostWeights } = options;
  const [weights, values, sizes] = [0, 0, 0].map(() => new Float32Array(features));
  const used = new Int32Array(features);
  const classes = data.positives.map((positives, label): SparseVector => {
    if (positives.length === 0) return NOTHING;
    progress(label / data.positives.length);
    const chosen = [...positives, ...data.negativesOf(positives, label)];
    const duals = new Float64Array(chosen.length);
    // Negatives have nothing to push against until the positives are in.
    const order = permutation(chosen.length, random);
    for (let sweep = -1; sweep < SWEEPS; sweep++) {
      for (const i of order) {
        const isPositive = i < positives.length;
        if (sweep < 0 && !isPositive) continue;
        const free =
          duals[i] + (+isPositive - dotRow(rows, chosen[i], weights) - ridge * duals[i]) / (1 + ridge);
        const dual = isPositive ? Math.max(free, 0) : Math.min(free, 0);
        if (dual !== duals[i]) addRow(rows, chosen[i], dual - duals[i], weights);
        duals[i] = dual;
      }
    }
    let count = 0;
    chosen.forEach((row, i) => {
      if (duals[i] === 0) return;
      for (let at = rows.starts[row], end = rows.starts[row + 1]; at < end; at++) {
        const feature = rows.indices[at];
        if (weights[feature] === 0) continue;
        used[count] = feature;
        sizes[count] = Math.abs((values[count] = weights[feature]));
        count++;
        weights[feature] = 0;
      }
    });
    const kept = largest(sizes.subarray(0, count), mostWeights);
    return {
      indices: new Int32Array(kept.map((i) => used[i])),
      values: new Float32Array(kept.map((i) => values[i])),
    };
  });
  return transpose(toMatrix(classes), features);
}

/** Leaves each class's score in `scores`. */
export function scoreLinear(model: SparseMatrix, { indices, values }: SparseVector, scores: Sums): Sums {
  scores.clear();
  for (let i = 0; i < indices.length; i++) scores.addRow(model, indices[i], values[i]);
  return scores;
}
