import { describe, expect, it } from 'vitest';
import { emMixture, exactMixture } from '../../../src/core/selection/distributions';
import { createDomain, sum } from '../../../src/core/selection/domain';
import { select } from '../../../src/core/selection/select';
import { request, syntheticCounts } from './domains';

describe('the mixture', () => {
  const counts = syntheticCounts(400, 800, 15);
  const domain = createDomain(counts);

  it.each([0.1, 0.5, 0.9, 0.99, 0.999])('by EM converges to the exact θ at λ = %d', (lambda) => {
    const exact = exactMixture(domain, lambda);
    const em = emMixture(domain, lambda, () => {});
    expect(sum(exact)).toBeCloseTo(1, 10);
    expect(sum(em.map((weight, t) => Math.abs(weight - exact[t])))).toBeLessThan(1e-5);
  });

  it('is the relative frequency when the background is the target alone', () => {
    const alone = createDomain({ ...counts, background: counts.counts });
    exactMixture(alone, 0.99).forEach((weight, t) =>
      expect(weight).toBeCloseTo(counts.counts[t] / alone.total, 12),
    );
  });

  it('marks the same terms as not distinctive under either solver', () => {
    const [exact, em] = (['exact', 'em'] as const).map((solver) =>
      select(domain, request({ method: 'rf', k: 800, solver })).map(({ distinctive }) => distinctive),
    );
    expect(exact).toContain(false);
    expect(em).toEqual(exact);
  });
});
