import type { Progress } from '../progress';
import { toBins } from './bins';
import { boostOf, boostTrees, type BoostedTrees, type Boosting } from './boosted-trees';
import { sigmoid } from './logistic';
import { seeded } from './random';
import type { Samples } from './samples';

/**
 * Trains trees once for each fold, on the other folds. Together they are a bagged model, and each alone scores its own
 * fold as unseen, which gives a held-out score for nothing. A row's first feature is the logit that the trees correct.
 */
export function boostByFolds(
  samples: Samples,
  foldOfRow: number[],
  folds: number,
  options: Boosting,
  progress: Progress,
): BoostedTrees[] {
  const binned = toBins(samples);
  const start = new Float32Array(foldOfRow.map((_, row) => samples.values[row * samples.width]));
  const all = Int32Array.from(foldOfRow.keys());
  return Array.from({ length: folds }, (_, fold) =>
    boostTrees(
      { binned, labels: samples.labels, rows: all.filter((row) => foldOfRow[row] !== fold), start },
      options,
      seeded(fold + 1),
      (done) => progress((fold + done) / folds),
    ),
  );
}

export function boostedChance(bag: BoostedTrees[], row: Float32Array): number {
  let boost = 0;
  for (const trees of bag) boost += boostOf(trees, row);
  return sigmoid(row[0] + boost / bag.length);
}
