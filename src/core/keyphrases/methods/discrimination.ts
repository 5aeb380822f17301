import { ABSENT } from '../../key-table';
import type { ExtractionMethod } from '../method';
import { candidateOptions, candidatesOf, type CandidateOptions } from '../patterns';
import { PhraseCounts } from '../phrase-counts';

/** Smaller values are errors of rounding. */
const LEAST_VALUE = 1e-12;

export const discrimination: ExtractionMethod<CandidateOptions> = {
  id: 'discrimination',
  name: 'Phrases that tell documents apart',
  technicalName: 'Discrimination value',
  summary: 'Multiplies a phrase’s count by how much more alike the documents would be without it.',
  citation: 'Salton, Yang and Yu (1975).',
  options: candidateOptions('noun-phrases', 3),
  version: 1,
  usesCollection: true,
  weigher(collection, options, _, progress) {
    const counts = new PhraseCounts(collection.units, options, progress);
    const values = discriminationValues(counts);
    return (text) =>
      candidatesOf(text, options).map((phrase) => {
        const term = counts.termOf(phrase.key);
        return { phrase, score: term === ABSENT ? 0 : phrase.starts.length * values[term] };
      });
  },
};

/**
 * The density is the sum of the documents' projections on their centroid, over the centroid's length. Taking a term
 * out changes that length, and the projections of only those documents that have it, so one pass serves all terms.
 */
function discriminationValues({ units, totals: centroid }: PhraseCounts): Float64Array {
  const changes = new Float64Array(centroid.length);
  let projections = 0;
  for (const { terms, counts } of units) {
    const product = counts.reduce((sum, count, i) => sum + count * centroid[terms[i]], 0);
    const square = counts.reduce((sum, count) => sum + count ** 2, 0);
    const projection = overRoot(product, square);
    projections += projection;
    counts.forEach((count, i) => {
      changes[terms[i]] += overRoot(product - count * centroid[terms[i]], square - count ** 2) - projection;
    });
  }
  const square = centroid.reduce((sum, total) => sum + total ** 2, 0);
  return changes.map((change, term) => {
    const value =
      overRoot(projections + change, square - centroid[term] ** 2) - overRoot(projections, square);
    return Math.abs(value) < LEAST_VALUE ? 0 : value;
  });
}

const overRoot = (value: number, square: number): number => (square > 0 ? value / Math.sqrt(square) : 0);
