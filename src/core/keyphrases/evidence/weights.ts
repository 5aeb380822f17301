import { FEATURES, type Feature } from './features';

/**
 * For a short and a long text with tags, then for a short and a long one without.
 * `npm run bench -- auto-weights` fits them on the training splits.
 */
const WEIGHTS: Record<Feature, [number, number, number, number]> = {
  oneWord: [-0.86, -0.39, 0.83, -1.17],
  threeWords: [0.2, 0.29, -0.31, -0.02],
  moreWords: [-0.29, -0.15, -1.02, -0.68],
  compound: [-0.33, -0.42, 0.1, -0.99],
  linked: [-1.77, -1.43, -1.46, -1.03],
  count: [0.91, 0.6, 1.03, 0.68],
  countOfOneWord: [-0.15, -0.39, -0.24, -0.26],
  wordCount: [0.02, 0.42, 0.44, 0.46],
  whole: [0.83, 0.83, 0.56, 0.97],
  closing: [0.28, -0.06, 0.1, -0.56],
  nested: [-0.84, -1.04, -0.88, -0.83],
  first: [0, -0.51, -0.07, -0.39],
  wholeInTitle: [0.37, -0.1, 0.54, 0.15],
  rarity: [0.29, 0.82, 1.67, -0.73],
  rarityOfOneWord: [0.22, 0.61, -0.01, 1.03],
  elsewhere: [0.14, 0.41, 0.3, 0.36],
  firstRarity: [0.66, 0.55, 0.84, 0.66],
  lastRarity: [0.13, -0.15, -0.43, 0.28],
  firstBurstiness: [0.48, 0.05, 0.71, -0.07],
  capitals: [0.18, -0.1, 0, 0.23],
  defined: [1.05, 1.29, 2.18, 1.16],
  short: [-0.63, -1.53, -2.44, -2.17],
  digits: [-0.32, -0.81, -0.38, -0.65],
};

/** In words: an abstract, and a paper. */
const SHORT = 150;
const LONG = 4000;

/** From 0 for a short text to 1 for a long one. */
export const lengthOf = (words: number): number =>
  Math.min(1, Math.log(Math.max(words, SHORT) / SHORT) / Math.log(LONG / SHORT));

/** In the order of `FEATURES`. */
export function weightsFor(words: number, isTagged: boolean): number[] {
  const length = lengthOf(words);
  const column = isTagged ? 0 : 2;
  return FEATURES.map((name) => (1 - length) * WEIGHTS[name][column] + length * WEIGHTS[name][column + 1]);
}
