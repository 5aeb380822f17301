import { seeded } from '../learning/random';
import { ratio, sum } from './measures';

const RESAMPLES = 1000;

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The mean of the documents' values, with its 95% percentile bootstrap interval. */
export const estimate = (values: readonly number[], seed: number): Estimate =>
  estimateShare(
    values,
    values.map(() => 1),
    seed,
  );

/** The documents' parts over their wholes. Whole documents are drawn, since one document's errors are alike. */
export function estimateShare(parts: readonly number[], wholes: readonly number[], seed: number): Estimate {
  const random = seeded(seed);
  const count = parts.length;
  const shares = Float64Array.from({ length: RESAMPLES }, () => {
    let part = 0;
    let whole = 0;
    for (let drawn = 0; drawn < count; drawn++) {
      const document = Math.floor(random() * count);
      part += parts[document];
      whole += wholes[document];
    }
    return ratio(part, whole);
  }).sort();
  const tail = RESAMPLES * 0.025;
  return { value: ratio(sum(parts), sum(wholes)), low: shares[tail], high: shares[RESAMPLES - 1 - tail] };
}

/** Both sides' values for a document are drawn together, so how hard the document is cancels out. */
export function pairedDifference(
  first: readonly number[],
  second: readonly number[],
  seed: number,
): { difference: Estimate; wins: number; losses: number } {
  const differences = first.map((value, i) => value - second[i]);
  return {
    difference: estimate(differences, seed),
    wins: differences.filter((difference) => difference > 0).length,
    losses: differences.filter((difference) => difference < 0).length,
  };
}
