import { pageRank as rank } from '../learning/page-rank';
import type { Progress } from '../progress';
import type { Engine } from './engine';

const DAMPING = 0.9;
const TOLERANCE = 1e-12;

/** PageRank over the pairs that co-occur, weighted by I. */
export function pageRank(engine: Engine, progress: Progress): Float64Array {
  const { termCount } = engine.domain;
  const { flow, positionOf } = engine.arrays;
  const everyTerm = positionOf.map((_, term) => term);
  const inflow = (values: Float64Array): Float64Array => {
    for (let t = 0; t < termCount; t++) flow[positionOf[t]] = values[t];
    return engine.map('inflow', everyTerm).slice(0, termCount);
  };
  return rank({ size: termCount, inflow }, { damping: DAMPING, tolerance: TOLERANCE, progress });
}
