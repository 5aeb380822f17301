import { VectorIndex } from '../../meaning/vector-index';
import { addScaled, dot, newVectors, pack, unpack, vectorAt, type Vectors } from '../../meaning/vectors';

/** The gists of some of the examples, packed one after another. */
export interface StoredGists {
  examples: Int32Array;
  packed: Int8Array;
}

export interface Alike {
  example: number;
  similarity: number;
  /** Its weight in the mix of neighbours that best makes up the query, by ridge regression. */
  weight: number;
}

const NEIGHBOURS = 30;
const RIDGE = 0.5;
const SWEEPS = 4;

/** Takes vectors by example. Undefined where there are none. */
export function storeGists(gists: [example: number, vector: Float32Array][]): StoredGists | undefined {
  if (gists.length === 0) return undefined;
  const dimensions = gists[0][1].length;
  const packed = new Int8Array(gists.length * dimensions);
  gists.forEach(([, vector], i) => packed.set(pack(vector), i * dimensions));
  return { examples: Int32Array.from(gists, ([example]) => example), packed };
}

/** Finds the examples that are most like a document in meaning. */
export class GistMemory {
  private readonly examples: Int32Array;
  private readonly vectors: Vectors;
  private readonly index: VectorIndex;

  constructor({ examples, packed }: StoredGists) {
    const dimensions = packed.length / examples.length;
    this.examples = examples;
    this.vectors = newVectors(examples.length, dimensions);
    for (let i = 0; i < examples.length; i++)
      unpack(packed.subarray(i * dimensions, (i + 1) * dimensions), vectorAt(this.vectors, i));
    this.index = new VectorIndex(this.vectors);
  }

  /** Nearest first. `novelty` is what their mix leaves of the query. */
  recall(
    query: Float32Array,
    isSeen: (example: number) => boolean,
  ): { alike: Alike[]; novelty: Float32Array } {
    const nearest = this.index.nearest(query, NEIGHBOURS, (i) => isSeen(this.examples[i]));
    const alike = nearest.map(({ index, similarity }) => ({
      example: this.examples[index],
      similarity,
      weight: 0,
    }));
    const novelty = query.slice();
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      nearest.forEach(({ index }, i) => {
        const vector = vectorAt(this.vectors, index);
        const step = (dot(vector, novelty) - RIDGE * alike[i].weight) / (1 + RIDGE);
        alike[i].weight += step;
        addScaled(novelty, vector, -step);
      });
    }
    return { alike, novelty };
  }
}
