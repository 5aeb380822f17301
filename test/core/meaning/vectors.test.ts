import { describe, expect, it } from 'vitest';
import { chunksOf, MOST_CHUNKS } from '../../../src/core/meaning/chunks';
import { VectorIndex } from '../../../src/core/meaning/vector-index';
import {
  centroid,
  dot,
  highest,
  newVectors,
  normalise,
  pack,
  similarities,
  unpack,
  vectorAt,
} from '../../../src/core/meaning/vectors';

function scattered(count: number, dimensions: number) {
  const vectors = newVectors(count, dimensions);
  vectors.values.forEach((_, i) => (vectors.values[i] = Math.sin(i * i)));
  for (let i = 0; i < count; i++) normalise(vectorAt(vectors, i));
  return vectors;
}

describe('vectors', () => {
  it.each([3, 384, 390])(
    'are compared by the index as by plain arithmetic, in %i dimensions',
    (dimensions) => {
      const vectors = scattered(500, dimensions);
      const index = new VectorIndex(vectors);
      const query = vectorAt(vectors, 499);
      const exact = similarities(vectors, query);
      expect(Math.max(...index.similarities(query).map((each, i) => Math.abs(each - exact[i])))).toBeLessThan(
        1e-4,
      );
      expect(index.nearest(query, 1)[0].index).toBe(499);
      expect(index.nearest(query, 1, (i) => i !== 499)[0].index).toBe(highest(exact, 2)[1].index);
      expect(new VectorIndex(newVectors(0, dimensions)).nearest(query, 5)).toEqual([]);
    },
  );

  it('are ranked best first, with ties in their order', () => {
    const scores = Float32Array.of(0, 1, -1, 1, 0.5);
    const best = (k: number) => highest(scores, k).map(({ index }) => index);
    expect([best(0), best(1), best(3), best(9)]).toEqual([[], [1], [1, 3, 4], [1, 3, 4, 0, 2]]);
  });

  it('keep their direction when packed', () => {
    const vector = vectorAt(scattered(1, 384), 0);
    const back = new Float32Array(384);
    unpack(pack(vector), back);
    expect(dot(vector, back)).toBeCloseTo(1, 4);
  });

  it('have a unit centroid', () => {
    const vectors = { count: 2, dimensions: 2, values: Float32Array.of(1, 0, 0, 1) };
    expect(centroid(vectors, [0, 1])).toEqual(Float32Array.of(Math.SQRT1_2, Math.SQRT1_2));
  });
});

describe('chunks', () => {
  const words = (text: string) => text.match(/\S+/g) ?? [];
  const numbered = (count: number) => Array.from({ length: count }, (_, i) => i).join(' ');

  it('share a text equally', () => {
    expect(chunksOf(numbered(6), 5, words)).toEqual([words('0 1 2'), words('3 4 5')]);
    expect(chunksOf(' ', 5, words)).toEqual([]);
  });

  it('sample a long text from its start to near its end, and read no more of it', () => {
    let read = 0;
    const chunks = chunksOf(numbered(100_000), 50, (text) => ((read += text.length), words(text)));
    expect(chunks).toHaveLength(MOST_CHUNKS);
    expect(chunks[0][0]).toBe('0');
    expect(Number(chunks.at(-1)![0])).toBeGreaterThan(80_000);
    expect(read).toBeLessThan(2000);
  });
});
