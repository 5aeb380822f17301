import { VectorIndex } from '../meaning/vector-index';
import { vectorAt, type Neighbour, type Vectors } from '../meaning/vectors';
import type { Progress } from '../progress';

/** R(S) = (1/|G|) Σ over G of max over S of the cosine (section 4.2.2), with each maximum. Neither set may be empty. */
export function representativeness(
  selected: Vectors,
  reference: Vectors,
  progress: Progress,
): { score: number; nearest: Neighbour[] } {
  const index = new VectorIndex(selected);
  const nearest = Array.from({ length: reference.count }, (_, term) => {
    if (term % 256 === 0) progress(term / reference.count);
    return index.nearest(vectorAt(reference, term), 1)[0];
  });
  return { score: nearest.reduce((sum, { similarity }) => sum + similarity, 0) / nearest.length, nearest };
}
