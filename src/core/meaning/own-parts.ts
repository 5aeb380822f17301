import { addScaled, dot } from './vectors';

const RIDGE = 2.5;
const SWEEPS = 8;

/**
 * How much of a text each term accounts for by itself, as a cosine. The text is made up from the terms by non-negative
 * ridge regression, and each is compared with what the others leave over. So twenty kinds of fishery share the credit
 * that each would get in full from its plain cosine.
 */
export function ownParts(text: Float32Array, terms: Float32Array[]): number[] {
  const left = text.slice();
  const weights = new Float64Array(terms.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    terms.forEach((term, i) => {
      const step = Math.max(0, (dot(term, left) + weights[i]) / (1 + RIDGE)) - weights[i];
      weights[i] += step;
      if (step !== 0) addScaled(left, term, -step);
    });
  }
  return terms.map((term, i) => dot(term, left) + weights[i]);
}
