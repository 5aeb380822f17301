/** Unit vectors, one after another. The dot product of two is their cosine. */
export interface Vectors {
  count: number;
  dimensions: number;
  values: Float32Array;
}

export interface Neighbour {
  index: number;
  similarity: number;
}

export const newVectors = (count: number, dimensions: number): Vectors => ({
  count,
  dimensions,
  values: new Float32Array(count * dimensions),
});

/** A view, not a copy. */
export const vectorAt = ({ dimensions, values }: Vectors, index: number): Float32Array =>
  values.subarray(index * dimensions, (index + 1) * dimensions);

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let d = 0; d < a.length; d++) sum += a[d] * b[d];
  return sum;
}

/** In place. */
export function addScaled(vector: Float32Array, other: Float32Array, times: number): Float32Array {
  for (let d = 0; d < vector.length; d++) vector[d] += times * other[d];
  return vector;
}

/** In place. Zeros stay zeros. */
export function normalise(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let d = 0; d < vector.length; d++) vector[d] /= length;
  return vector;
}

/** The unit vector in the direction of the mean. */
export function centroid(vectors: Vectors, indices: Iterable<number>): Float32Array {
  const sum = new Float32Array(vectors.dimensions);
  for (const index of indices) {
    const vector = vectorAt(vectors, index);
    for (let d = 0; d < sum.length; d++) sum[d] += vector[d];
  }
  return normalise(sum);
}

/** The query's cosine with each vector. For many queries over many vectors, use a `VectorIndex`. */
export function similarities(vectors: Vectors, query: Float32Array): Float32Array {
  return new Float32Array(vectors.count).map((_, index) => dot(query, vectorAt(vectors, index)));
}

/** The k highest, best first, and the earlier of two equals. `accepts` is asked only about contenders. */
export function highest(scores: Float32Array, k: number, accepts?: (index: number) => boolean): Neighbour[] {
  const best: Neighbour[] = [];
  let least = k > 0 ? -Infinity : Infinity;
  for (let index = 0; index < scores.length; index++) {
    const similarity = scores[index];
    if (similarity <= least || accepts?.(index) === false) continue;
    let place = best.length;
    while (place > 0 && best[place - 1].similarity < similarity) place--;
    best.splice(place, 0, { index, similarity });
    if (best.length > k) best.pop();
    if (best.length === k) least = best[k - 1].similarity;
  }
  return best;
}

/** One byte a dimension, which keeps the direction to a cosine of about 0.9999. */
export function pack(vector: Float32Array): Int8Array {
  const greatest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const packed = new Int8Array(vector.length);
  if (greatest > 0)
    for (let d = 0; d < packed.length; d++) packed[d] = Math.round((127 * vector[d]) / greatest);
  return packed;
}

export function unpack(packed: Int8Array, into: Float32Array): void {
  into.set(packed);
  normalise(into);
}
