import { seeded } from '../learning/random';
import { mean, ratio } from './measures';

const RESAMPLES = 1000;

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The mean of the documents' values, with its 95% percentile bootstrap interval. */
export function estimate(values: readonly number[], seed: number): Estimate {
  const random = seeded(seed);
  const count = values.length;
  const means = Float64Array.from({ length: RESAMPLES }, () => {
    let total = 0;
    for (let drawn = 0; drawn < count; drawn++) total += values[Math.floor(random() * count)];
    return ratio(total, count);
  }).sort();
  const tail = RESAMPLES * 0.025;
  return { value: mean(values), low: means[tail], high: means[RESAMPLES - 1 - tail] };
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
