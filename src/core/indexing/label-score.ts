import { logitOf, type Logistic } from '../learning/logistic';
import { TEXT_FEATURES } from './text-features';

/** From logistic regression on the training splits of four collections, in three languages. */
const WEIGHTS: Partial<Record<(typeof TEXT_FEATURES)[number], number>> = {
  isNamed: -0.54,
  count: -1.11,
  outer: 1.09,
  whole: 0.37,
  shareOfMost: 1.84,
  preferred: 0.39,
  verbatim: 0.73,
  inTitle: 0.24,
  opening: 0.5,
  introduction: 0.35,
  earliness: 0.12,
  spread: 0.77,
  length: 0.28,
  isAmbiguous: -1.7,
  derived: -0.1,
  scattered: 0.61,
  inside: -0.48,
  looseOpening: 0.99,
  linksNamed: 0.43,
  linkedMentions: 0.28,
  narrowerMentions: 0.04,
  related: 0.15,
  narrower: -0.23,
  words: -0.48,
};

const UNTRAINED: Logistic = {
  weights: Float64Array.from(TEXT_FEATURES, (name) => WEIGHTS[name] ?? 0),
  bias: -2.6,
};

/** The log odds that a subject is right, from its text features alone. */
export const labelLogit = (features: ArrayLike<number>): number => logitOf(UNTRAINED, features);
