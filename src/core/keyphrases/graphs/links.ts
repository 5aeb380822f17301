import { z } from 'zod';
import { pageRank, type WeightedGraph } from '../../learning/page-rank';
import type { SparseMatrix } from '../../learning/sparse';
import { Sums } from '../../learning/sums';

/** Where a graph's nodes stand in a text, in the order of the text. */
export interface Mentions {
  nodes: Int32Array;
  positions: Int32Array;
}

const TOLERANCE = 1e-6;

export const dampingOption = z.number().min(0).max(0.95).default(0.85).meta({ title: 'Damping factor' });

/**
 * Links different nodes whose mentions are at most `reach` apart. An edge weighs the sum of `strength` over those
 * pairs of mentions, which must be the same both ways.
 */
export function linkMentions(
  size: number,
  { nodes, positions }: Mentions,
  reach: number,
  strength: (mention: number, other: number) => number,
): SparseMatrix {
  const count = nodes.length;
  // Each node's mentions, side by side, so that reading them does not wait on memory.
  const ends = new Int32Array(size + 1);
  const byNode = new Int32Array(count);
  for (let i = 0; i < count; i++) ends[nodes[i] + 1]++;
  for (let node = 0; node < size; node++) ends[node + 1] += ends[node];
  let pairs = 0;
  for (let i = 0, furthest = 0; i < count; i++) {
    byNode[ends[nodes[i]]++] = i;
    while (positions[i] - positions[furthest] > reach) furthest++;
    pairs += 2 * (i - furthest);
  }

  const starts = new Int32Array(size + 1);
  const indices = new Int32Array(Math.min(pairs, size * size));
  const values = new Float32Array(indices.length);
  const sums = new Sums(size);
  for (let node = 0, end = 0, next = 0; node < size; starts[++node] = end) {
    sums.clear();
    for (; next < ends[node]; next++) {
      const i = byNode[next];
      let j = i;
      while (j > 0 && positions[i] - positions[j - 1] <= reach) j--;
      for (; j < count && positions[j] - positions[i] <= reach; j++)
        if (nodes[j] !== node) sums.add(nodes[j], strength(i, j));
    }
    const { places } = sums;
    for (let i = 0; i < places.length; i++) values[end] = sums.values[(indices[end++] = places[i])];
  }
  return { starts, indices: indices.subarray(0, starts[size]), values: values.subarray(0, starts[size]) };
}

/** Each row has the edges into a node. */
function graphOf({ starts, indices, values }: SparseMatrix): WeightedGraph {
  const size = starts.length - 1;
  const inflow = (flow: Float64Array): Float64Array => {
    const sums = new Float64Array(size);
    for (let node = 0; node < size; node++) {
      let sum = 0;
      for (let i = starts[node], end = starts[node + 1]; i < end; i++) sum += values[i] * flow[indices[i]];
      sums[node] = sum;
    }
    return sums;
  };
  return { size, inflow };
}

export const rankUndirected = (links: SparseMatrix, damping: number, jumps?: Float64Array): Float64Array =>
  pageRank(graphOf(links), { damping, jumps, tolerance: TOLERANCE });

/** Each row has the edges into a node. */
export function rankDirected(links: SparseMatrix, damping: number): Float64Array {
  const graph = graphOf(links);
  const outWeights = new Float64Array(graph.size);
  for (let i = 0; i < links.indices.length; i++) outWeights[links.indices[i]] += links.values[i];
  return pageRank({ ...graph, outWeights }, { damping, tolerance: TOLERANCE });
}
