import { rowOf, type SparseMatrix, type SparseVector } from './sparse';
import { Sums } from './sums';

/** Allows for rounding, so that a mean of exactly the threshold merges. */
const SLACK = 1e-6;

/**
 * Merges clusters while the mean similarity of their members is at least `least`, which is above zero. The matrix is
 * symmetric, and a pair that it lacks counts as 0. Gives each item's cluster, numbered in the order of the items.
 *
 * It follows chains of nearest neighbours (Murtagh 1983), which merges what the closest-pair-first rule would.
 */
export function averageLinkage(similarities: SparseMatrix, least: number): Int32Array {
  const count = similarities.starts.length - 1;
  /** A cluster goes by its first item. */
  const parents = new Int32Array(count).map((_, item) => item);
  const sizes = new Int32Array(count).fill(1);
  /** For a cluster of several, its summed similarities to others, some of which may have merged since. */
  const merged = new Map<number, SparseVector>();
  const sums = new Sums(count);

  const clusterOf = (item: number): number => {
    while (parents[item] !== item) item = parents[item] = parents[parents[item]];
    return item;
  };
  const gather = (cluster: number): void => {
    const { indices, values } = merged.get(cluster) ?? rowOf(similarities, cluster);
    for (let i = 0; i < indices.length; i++) sums.add(clusterOf(indices[i]), values[i]);
  };
  const nearestTo = (cluster: number): number | undefined => {
    sums.clear();
    gather(cluster);
    let nearest: number | undefined;
    let best = least - SLACK;
    for (const other of sums.places) {
      const mean = sums.values[other] / (sizes[cluster] * sizes[other]);
      if (other === cluster || mean < best || (mean === best && other > (nearest ?? count))) continue;
      nearest = other;
      best = mean;
    }
    return nearest;
  };
  const merge = (first: number, second: number): void => {
    sums.clear();
    gather(first);
    gather(second);
    merged.set(first, { indices: sums.places.slice(), values: sums.totals() });
    merged.delete(second);
    parents[second] = first;
    sizes[first] += sizes[second];
  };

  for (let start = 0; start < count; start++) {
    for (const chain = parents[start] === start ? [start] : []; chain.length > 0;) {
      const last = chain[chain.length - 1];
      const nearest = nearestTo(last);
      if (nearest === undefined) chain.pop();
      // Only a tie leads back to any but the last but one.
      else if (!chain.includes(nearest)) chain.push(nearest);
      else {
        const before = chain.splice(-2)[0];
        merge(Math.min(before, last), Math.max(before, last));
        if (chain.length === 0) chain.push(clusterOf(start));
      }
    }
  }

  const clusters = new Int32Array(count);
  for (let item = 0, next = 0; item < count; item++)
    clusters[item] = parents[item] === item ? next++ : clusters[clusterOf(item)];
  return clusters;
}
