import type { Samples } from './samples';

export const BINS = 32;
const MOST_SAMPLED = 8_000;

/** Samples with each value replaced by the number of its bin, which is all that a tree needs. */
export interface Binned {
  width: number;
  /** Row after row. */
  bins: Uint8Array;
  /** For each feature, the value at which each bin ends. */
  edges: number[][];
}

/** Half of the edges are quantiles of the positive rows, which are few and lie in the tails. */
export function toBins({ values, labels, width, count }: Samples): Binned {
  const rows = Array.from(labels.keys());
  const samples = [rows, rows.filter((row) => labels[row])].map((some) => {
    const stride = Math.ceil(some.length / MOST_SAMPLED);
    return some.filter((_, i) => i % stride === 0);
  });
  const bins = new Uint8Array(values.length);
  const edges = Array.from({ length: width }, (_, feature) => {
    const quantiles = samples.flatMap((some) => {
      const sorted = Float32Array.from(some, (row) => values[row * width + feature]).sort();
      const length = sorted.length > 0 ? BINS / 2 - 1 : 0;
      return Array.from({ length }, (_, i) => sorted[Math.floor((i * sorted.length) / (length - 0.5))]);
    });
    const ends = [...new Set(quantiles)].sort((a, b) => a - b);
    for (let row = 0, at = feature; row < count; row++, at += width) {
      let bin = 0;
      for (let step = BINS / 2; step > 0; step >>= 1)
        if (bin + step <= ends.length && values[at] > ends[bin + step - 1]) bin += step;
      bins[at] = bin;
    }
    return ends;
  });
  return { width, bins, edges };
}
