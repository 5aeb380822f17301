import { highest, newVectors, pack, similarities, unpack, vectorAt } from '../../meaning/vectors';
import type { Proposal } from './proposals';

/** Labelled documents, as a model keeps them. */
export interface Lenders {
  /** Packed, one after another. */
  vectors: Int8Array;
  keywords: string[][];
}

/** A document this close is the text itself, perhaps lightly edited, and must not give it its own keywords. */
const SAME = 0.97;

export function storeLenders(documents: Float32Array[], keywords: string[][]): Lenders {
  const vectors = new Int8Array(documents.length * documents[0].length);
  documents.forEach((vector, i) => vectors.set(pack(vector), i * vector.length));
  return { vectors, keywords };
}

/** Offers the keywords of the `count` documents that are closest to a text's vector. */
export function borrower(
  { vectors: packed, keywords }: Lenders,
  count: number,
): (document: Float32Array) => Proposal[] {
  const dimensions = packed.length / keywords.length;
  const vectors = newVectors(keywords.length, dimensions);
  for (let i = 0; i < vectors.count; i++)
    unpack(packed.subarray(i * dimensions, (i + 1) * dimensions), vectorAt(vectors, i));
  return (document) => {
    const scores = similarities(vectors, document);
    return highest(scores, count, (i) => scores[i] > 0 && scores[i] < SAME).flatMap(({ index, similarity }) =>
      keywords[index].map((term) => ({ term, support: similarity ** 2 })),
    );
  };
}
