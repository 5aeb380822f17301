import { Store } from './store';

/** About 90 MB at 384 dimensions. */
const MOST_VECTORS = 200_000;

export interface CachedVector {
  /** A digest of the model and the text. */
  key: Uint8Array;
  vector: Int8Array;
}

/** Embeddings that would be slow to compute again. They are no part of the journal. */
export class VectorCache extends Store {
  get(key: Uint8Array): Int8Array | undefined {
    const bytes = this.sql<Buffer>('SELECT vector FROM cached_vector WHERE key = ?').pluck().get(key);
    return bytes && new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** The oldest make way. */
  add(vectors: CachedVector[], most: number = MOST_VECTORS): void {
    const insert = this.sql('INSERT OR IGNORE INTO cached_vector (key, vector) VALUES (?, ?)');
    for (const { key, vector } of vectors) insert.run(key, vector);
    this.sql('DELETE FROM cached_vector WHERE id <= (SELECT max(id) FROM cached_vector) - ?').run(most);
  }

  size(): { vectors: number; bytes: number } {
    return this.sql(
      'SELECT count(*) AS vectors, total(length(key) + length(vector)) AS bytes FROM cached_vector',
    ).get() as { vectors: number; bytes: number };
  }

  clear(): void {
    this.sql('DELETE FROM cached_vector').run();
  }
}
