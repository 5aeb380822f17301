import { dot, vectorAt, type Vectors } from './vectors';

/**
 * Maximal marginal relevance (Carbonell and Goldstein 1998). Items are taken in turn, each for its relevance and for how
 * unlike it is to those before. Gives each item's worth at its turn, so sorting by that gives the order.
 */
export function marginalRelevance(
  relevance: ArrayLike<number>,
  vectors: Vectors,
  diversity: number,
): Float64Array {
  const worths = Float64Array.from(relevance, (value) => (1 - diversity) * value + diversity);
  const likeness = new Float64Array(vectors.count);
  const left = new Set(diversity > 0 ? worths.keys() : []);
  while (left.size > 0) {
    const best = left.values().reduce((a, b) => (worths[b] > worths[a] ? b : a));
    left.delete(best);
    for (const item of left) {
      likeness[item] = Math.max(likeness[item], dot(vectorAt(vectors, best), vectorAt(vectors, item)));
      worths[item] = (1 - diversity) * relevance[item] + diversity * (1 - likeness[item]);
    }
  }
  return worths;
}
