import { toMatrix, type SparseMatrix } from '../../learning/sparse';
import { dot, vectorAt, type Vectors } from '../../meaning/vectors';

/** The cosine of every pair. */
export function likenessOf(vectors: Vectors): SparseMatrix {
  const indices = new Int32Array(vectors.count).map((_, i) => i);
  const rows = Array.from(indices, () => ({ indices, values: new Float32Array(vectors.count) }));
  for (const i of indices)
    for (let j = 0; j <= i; j++)
      rows[i].values[j] = rows[j].values[i] = dot(vectorAt(vectors, i), vectorAt(vectors, j));
  return toMatrix(rows);
}
