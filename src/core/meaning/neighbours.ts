import { seeded } from '../learning/random';
import type { Progress } from '../progress';
import { VectorIndex } from './vector-index';
import { dot, newVectors, vectorAt, type Neighbour, type Vectors } from './vectors';

export interface Effort {
  /** Up to this many pairs, every one is compared. */
  exactPairs: number;
  /** Beyond that, a query meets at most this many targets in each round. */
  groupSize: number;
  rounds: number;
}

const EFFORT: Effort = { exactPairs: 200_000_000, groupSize: 1024, rounds: 8 };

interface Group {
  queries: number[];
  targets: number[];
}

/**
 * Each query's k nearest targets, best first. Among very many, it compares only those that fall on the same side of
 * some random planes (random projection trees), which takes n log n time and seldom misses a close pair.
 */
export function neighboursAmong(
  queries: Vectors,
  targets: Vectors,
  k: number,
  progress: Progress,
  effort: Effort = EFFORT,
): Neighbour[][] {
  const isExact = queries.count * targets.count <= effort.exactPairs;
  const [rounds, groupSize] = isExact ? [1, Infinity] : [effort.rounds, effort.groupSize];
  const found = Array.from({ length: queries.count }, (): Neighbour[] => []);
  const all = { queries: [...found.keys()], targets: Array.from({ length: targets.count }, (_, i) => i) };
  const random = seeded(1);

  function* groupsOf(group: Group): Generator<Group> {
    if (group.queries.length === 0) return;
    if (group.targets.length <= groupSize) return yield group;
    const [a, b] = [random(), random()].map((at) =>
      vectorAt(targets, group.targets[Math.floor(at * group.targets.length)]),
    );
    const axis = a.map((value, d) => value - b[d]);
    const placed = group.targets
      .map((target) => ({ target, place: dot(axis, vectorAt(targets, target)) }))
      .sort((x, y) => x.place - y.place);
    const half = placed.length >> 1;
    const sides = Object.groupBy(group.queries, (query) =>
      dot(axis, vectorAt(queries, query)) < placed[half].place ? 'low' : 'high',
    );
    const sorted = placed.map(({ target }) => target);
    yield* groupsOf({ queries: sides.low ?? [], targets: sorted.slice(0, half) });
    yield* groupsOf({ queries: sides.high ?? [], targets: sorted.slice(half) });
  }

  let done = 0;
  for (let round = 0; round < rounds; round++)
    for (const group of groupsOf(all)) {
      const index = new VectorIndex(isExact ? targets : pick(targets, group.targets));
      for (const query of group.queries) {
        if (done++ % 64 === 0) progress(done / (rounds * queries.count));
        const known = new Set(found[query].map((one) => one.index));
        const more = index
          .nearest(vectorAt(queries, query), k)
          .map(({ index: row, similarity }) => ({ index: group.targets[row], similarity }))
          .filter((one) => !known.has(one.index));
        found[query] = [...found[query], ...more].sort((x, y) => y.similarity - x.similarity).slice(0, k);
      }
    }
  return found;
}

export function pick(vectors: Vectors, indices: number[]): Vectors {
  const picked = newVectors(indices.length, vectors.dimensions);
  indices.forEach((index, i) => picked.values.set(vectorAt(vectors, index), i * vectors.dimensions));
  return picked;
}
