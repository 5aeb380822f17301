import { FEATURES, type Feature } from './features';

/**
 * For a short and a long text with tags, then for a short and a long one without.
 * `npm run bench -- auto-weights` fits them on the training splits.
 */
const WEIGHTS: Record<Feature, [number, number, number, number]> = {
  oneWord: [-0.86, -0.39, 0.81, -1.2],
  threeWords: [0.2, 0.29, -0.3, -0.02],
  moreWords: [-0.29, -0.15, -1.02, -0.69],
  compound: [-0.33, -0.42, 0.08, -0.99],
  linked: [-1.77, -1.43, -1.43, -1.02],
  count: [0.91, 0.6, 1.06, 0.68],
  countOfOneWord: [-0.15, -0.39, -0.24, -0.26],
  wordCount: [0.02, 0.42, 0.4, 0.46],
  whole: [0.83, 0.83, 0.55, 0.96],
  closing: [0.28, -0.06, 0.1, -0.56],
  nested: [-0.84, -1.04, -0.88, -0.83],
  first: [0, -0.51, -0.07, -0.39],
  wholeInTitle: [0.37, -0.1, 0.54, 0.15],
  rarity: [0.29, 0.82, 2.13, -0.75],
  rarityOfOneWord: [0.22, 0.61, 0.04, 1.05],
  elsewhere: [0.14, 0.41, 0.41, 0.34],
  firstRarity: [0.66, 0.55, 0.68, 0.64],
  lastRarity: [0.13, -0.15, -0.59, 0.2],
  firstBurstiness: [0.48, 0.05, 0.72, -0.07],
  capitals: [0.18, -0.1, -0.02, 0.23],
  defined: [1.05, 1.29, 2.15, 1.17],
  short: [-0.63, -1.53, -2.49, -2.17],
  digits: [-0.32, -0.81, -0.38, -0.63],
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
