import { greatest, type SparseVector } from '../../learning/sparse';
import type { Evidence } from '../evidence';
import { resemblances, type Meaning } from './resemblance';

/** What a subject's labels and their meaning say together, untrained. */
export interface Meant {
  resemblance: number;
  logit: number;
}

const MOST_NAMED = 100;
/** From logistic regression on the training splits of two English collections: whole, as openings and as titles. */
const WEIGHTS = { bias: -4.69, resemblance: 9.6, named: [3.61, 0.63], loose: [3.05, 0.44] };

/** For the best of the subjects that the text names, and those that it most resembles. `chances` are by labels alone. */
export function meantSubjects(
  meaning: Meaning,
  found: Map<number, Evidence>,
  { indices, values }: SparseVector,
): Map<number, Meant> {
  const isNamed = (subject: number): boolean => Boolean(found.get(subject)?.count);
  const chances = new Map(Array.from(indices, (subject, i) => [subject, values[i]]));
  const best = greatest(
    values.map((chance, i) => (isNamed(indices[i]) ? chance : 0)),
    MOST_NAMED,
  ).map((i) => indices[i]);
  return new Map(
    Array.from(resemblances(meaning, best), ([subject, resemblance]) => {
      const chance = Math.min(chances.get(subject) ?? 0, 0.9999);
      const [start, slope] = isNamed(subject) ? WEIGHTS.named : WEIGHTS.loose;
      const byLabels = chance > 0 ? start + slope * Math.log(chance / (1 - chance)) : 0;
      return [subject, { resemblance, logit: WEIGHTS.bias + byLabels + WEIGHTS.resemblance * resemblance }];
    }),
  );
}
