import type { Engine } from '../engine';
import { lazyGreedy, type Objective } from '../greedy';
import { listOptions, type SelectionMethod } from '../method';

/** Σ_t max I(s;t) over the terms s taken. */
function closeness(engine: Engine): Objective {
  const { kernels, arrays, domain, tick } = engine;
  let anyTaken = false;
  // The spare position pads rows, and must never seem to gain.
  arrays.best.fill(0).fill(1, domain.termCount);
  return {
    // Nothing cheap rules a term out, so all are queued at the first step.
    priority: Float64Array.from(domain.df),
    mayReach: () => true,
    bounds: (terms) => engine.map(anyTaken ? 'facilityBound' : 'firstFacilityBound', terms),
    gain(term) {
      tick();
      return kernels.facilityGain(arrays.positionOf[term]);
    },
    take(term) {
      kernels.openFacility(arrays.positionOf[term]);
      anyTaken = true;
    },
  };
}

export const facilityLocation: SelectionMethod = {
  id: 'fl',
  name: 'Widest spread',
  technicalName: 'Facility location',
  summary: 'Picks terms so that every other term, common or rare, has a close relative in the list.',
  citation: 'Mirchandani and Francis (1990). Discrete location theory. Wiley.',
  options: listOptions,
  usesLambda: false,
  run: ({ engine, k, pinned, progress }) => lazyGreedy(closeness(engine()), k, pinned, progress),
};
