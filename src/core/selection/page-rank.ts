import type { Progress } from '../progress';
import { sum } from './domain';
import type { Engine } from './engine';

const DAMPING = 0.9;
/** The mean residual at which to stop. The ranks are then out by at most this much in all. */
const TOLERANCE = 1e-12;
/** Far more than the system's condition number, at most (1 + 0.9)/(1 − 0.9), calls for. */
const MOST_ROUNDS = 200;

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/**
 * PageRank over the pairs that co-occur, weighted by I. With edge weights W and their sums D, the ranks are
 * proportional to D·y, where (D − 0.9·W)·y = 1. W is symmetric, so conjugate gradients (preconditioned by D)
 * solve that in far fewer passes over the edges than power iteration takes.
 */
export function pageRank(engine: Engine, progress: Progress): Float64Array {
  const { termCount } = engine.domain;
  const { flow, positionOf } = engine.arrays;
  const everyTerm = positionOf.map((_, term) => term);
  const timesEdges = (vector: Float64Array): Float64Array => {
    for (let t = 0; t < termCount; t++) flow[positionOf[t]] = vector[t];
    return engine.map('inflow', everyTerm).slice(0, termCount);
  };

  const degree = timesEdges(new Float64Array(termCount).fill(1));
  const perDegree = (vector: Float64Array): Float64Array =>
    vector.map((value, t) => (degree[t] > 0 ? value / degree[t] : 0));
  // A term with no edges receives only the jumps, so its rank is 1 on this scale from the start.
  const ranks = degree.map((value) => (value > 0 ? 0 : 1));
  const residual = ranks.map((value) => 1 - value);
  let direction = perDegree(residual);
  let energy = dot(residual, direction);

  for (let round = 0, done = 0; round < MOST_ROUNDS; round++) {
    const error = sum(residual.map(Math.abs)) / termCount;
    if (error < TOLERANCE) break;
    done = Math.max(done, Math.log(error) / Math.log(TOLERANCE));
    progress(done);

    const image = timesEdges(direction);
    for (let t = 0; t < termCount; t++)
      image[t] = degree[t] > 0 ? degree[t] * direction[t] - DAMPING * image[t] : 0;
    const step = energy / dot(direction, image);
    for (let t = 0; t < termCount; t++) {
      ranks[t] += step * degree[t] * direction[t];
      residual[t] -= step * image[t];
    }
    const next = perDegree(residual);
    const nextEnergy = dot(residual, next);
    for (let t = 0; t < termCount; t++) next[t] += (nextEnergy / energy) * direction[t];
    direction = next;
    energy = nextEnergy;
  }
  const total = sum(ranks);
  return ranks.map((value) => value / total);
}
