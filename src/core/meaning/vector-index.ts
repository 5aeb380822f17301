import kernel from './kernels/products.as.ts?wasm';
import { highest, vectorAt, type Neighbour, type Vectors } from './vectors';

const PAGE = 65_536;
/** The product of two unit vectors at this scale fits in 32 bits. */
const SCALE = 32_767;

type Products = (rows: number, count: number, width: number, query: number, out: number) => void;

let compiled: WebAssembly.Module | undefined;

/** Compares unit queries with every one of many vectors, using SIMD. Its cosines are good to about 0.0001. */
export class VectorIndex {
  readonly count: number;
  private readonly width: number;
  /** The vectors, and then the query. */
  private readonly rows: Int16Array;
  private readonly scores: Float32Array;
  private readonly products: Products;

  constructor(vectors: Vectors) {
    this.count = vectors.count;
    this.width = 16 * Math.ceil(vectors.dimensions / 16);
    const length = (this.count + 1) * this.width;
    const pages = Math.ceil((2 * length + 4 * this.count + 1) / PAGE);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
    const { exports } = new WebAssembly.Instance((compiled ??= new WebAssembly.Module(kernel)), {
      env: { memory },
    });
    this.products = exports.products as Products;
    this.rows = new Int16Array(memory.buffer, 0, length);
    this.scores = new Float32Array(memory.buffer, 2 * length, this.count);
    for (let index = 0; index < this.count; index++) this.write(index, vectorAt(vectors, index));
  }

  similarities(query: Float32Array): Float32Array {
    return this.score(query).slice();
  }

  nearest(query: Float32Array, k: number, accepts?: (index: number) => boolean): Neighbour[] {
    return highest(this.score(query), k, accepts);
  }

  private score(query: Float32Array): Float32Array {
    this.write(this.count, query);
    this.products(0, this.count, 2 * this.width, 2 * this.count * this.width, this.scores.byteOffset);
    return this.scores;
  }

  private write(row: number, vector: Float32Array): void {
    const { rows } = this;
    const start = row * this.width;
    for (let d = 0; d < vector.length; d++) rows[start + d] = Math.floor(SCALE * vector[d] + 0.5);
  }
}
