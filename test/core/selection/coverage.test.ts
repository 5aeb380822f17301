import { expect, it, onTestFinished } from 'vitest';
import { Coverage } from '../../../src/core/selection/coverage';
import { exactMixture, smoothedMixture } from '../../../src/core/selection/distributions';
import { createDomain } from '../../../src/core/selection/domain';
import { Engine } from '../../../src/core/selection/engine';
import { syntheticCounts } from './domains';

it.each([
  [4, 0.5],
  [60, 0.9],
  [2000, 0.99],
])('no gain exceeds its bound or the ceiling, with %d units and λ = %d', (units, lambda) => {
  const domain = createDomain(syntheticCounts(units, 1200, 25));
  const engine = new Engine(domain, () => {});
  onTestFinished(() => engine.close());
  const coverage = new Coverage(engine, smoothedMixture(domain, exactMixture(domain, lambda)));
  const terms = [...domain.counts.keys()];
  for (let step = 0; step < 10; step++) {
    const gains = terms.map((term) => coverage.gain(term));
    const bounds = coverage.bounds(terms).slice();
    expect(terms.filter((term) => !(bounds[term] >= gains[term]))).toEqual([]);
    expect(terms.filter((term) => !coverage.mayReach(term, gains[term]))).toEqual([]);
    coverage.take(gains.indexOf(Math.max(...gains)));
  }
});
