import { discretise, intervalOf } from './discretise';
import type { Samples } from './samples';

export interface NaiveBayes {
  /** The log odds of a yes, before any feature is seen. */
  prior: number;
  cuts: number[][];
  /** For each interval of each feature, the logarithm of P(interval | yes) / P(interval | no). */
  evidence: number[][];
}

/** Naive Bayes over discretised features. Every count starts at one, so that no interval rules an answer out. */
export function trainNaiveBayes(samples: Samples): NaiveBayes {
  const { values, labels, count, width } = samples;
  const cuts = discretise(samples);
  const yes = labels.reduce((sum, label) => sum + label, 0);
  const no = count - yes;
  const evidence = cuts.map((points, feature) => {
    const intervals = points.length + 1;
    const counts = Array.from({ length: intervals }, () => [1, 1]);
    for (let row = 0; row < count; row++)
      counts[intervalOf(points, values[row * width + feature])][labels[row]]++;
    return counts.map(([noHere, yesHere]) =>
      Math.log(yesHere / (yes + intervals) / (noHere / (no + intervals))),
    );
  });
  return { prior: Math.log((yes + 1) / (no + 1)), cuts, evidence };
}

/** The probability of a yes. */
export function predictNaiveBayes(
  { prior, cuts, evidence }: NaiveBayes,
  features: ArrayLike<number>,
): number {
  const logOdds = cuts.reduce((sum, points, i) => sum + evidence[i][intervalOf(points, features[i])], prior);
  return 1 / (1 + Math.exp(-logOdds));
}
