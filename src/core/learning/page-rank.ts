import type { Progress } from '../progress';

export interface WeightedGraph {
  size: number;
  /** For each node, the sum over its incoming edges of the edge's weight times the value at its other end. */
  inflow(values: Float64Array): Float64Array;
  /** The weight that leaves each node. Absent where every edge weighs the same both ways. */
  outWeights?: Float64Array;
}

export interface Walk {
  /** The chance of following an edge, and not jumping. At most 0.95. */
  damping: number;
  /** How readily a jump lands on each node, on any scale. Even, if absent. */
  jumps?: Float64Array;
  /** The residual at which to stop, as a share of the jumps. */
  tolerance: number;
  progress?: Progress;
}

/** More than the greatest damping calls for. */
const MOST_ROUNDS = 400;

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

function magnitude(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += Math.abs(values[i]);
  return total;
}

/**
 * With edge weights W and their sums D, the ranks are proportional to D·y, where (D − damping·W)·y = jumps. Where W is
 * symmetric, conjugate gradients (preconditioned by D) solve that in few passes over the edges. Elsewhere each step is
 * the whole residual, which is power iteration. The ranks sum to 1.
 */
export function pageRank(graph: WeightedGraph, { damping, jumps, tolerance, progress }: Walk): Float64Array {
  const { size, outWeights } = graph;
  const ones = new Float64Array(size).fill(1);
  const degree = outWeights ?? graph.inflow(ones);
  const residual = (jumps ?? ones).slice();
  const scale = magnitude(residual);
  const ranks = new Float64Array(size);
  const direction = new Float64Array(size);
  const next = new Float64Array(size);

  for (let round = 0, done = 0, energy = Infinity; round < MOST_ROUNDS; round++) {
    for (let i = 0; i < size; i++) {
      if (degree[i] > 0) next[i] = residual[i] / degree[i];
      else {
        // A node that no edge leaves keeps what reaches it.
        ranks[i] += residual[i];
        residual[i] = 0;
      }
    }
    const error = magnitude(residual) / scale;
    if (!(error >= tolerance)) break;
    progress?.((done = Math.max(done, Math.log(error) / Math.log(tolerance))));

    const nextEnergy = dot(residual, next);
    const kept = outWeights ? 0 : nextEnergy / energy;
    for (let i = 0; i < size; i++) direction[i] = next[i] + kept * direction[i];
    energy = nextEnergy;

    const image = graph.inflow(direction);
    for (let i = 0; i < size; i++) image[i] = degree[i] * direction[i] - damping * image[i];
    const step = outWeights ? 1 : energy / dot(direction, image);
    for (let i = 0; i < size; i++) {
      ranks[i] += step * degree[i] * direction[i];
      residual[i] -= step * image[i];
    }
  }
  const total = magnitude(ranks);
  for (let i = 0; i < size; i++) ranks[i] /= total;
  return ranks;
}
