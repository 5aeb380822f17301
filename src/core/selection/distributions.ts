import type { Domain } from './domain';

export type Solver = 'exact' | 'em';

/** EM stops when θ moves less than this in all, or after this many rounds. */
const EM_TOLERANCE = 1e-10;
const EM_ROUNDS = 20_000;
/** EM only shrinks a weight towards 0. Below this it is taken as 0, and later rounds skip the term. */
const EM_VANISHED = 1e-30;

/** c/C. */
export function relativeFrequencies({ counts, total }: Domain): Float64Array {
  return counts.map((count) => count / total);
}

/** λ/(1−λ) · 1/Σb: times b(t), the background's part in eq. 1 on the scale of θ. */
const noisePerCount = ({ backgroundTotal }: Domain, lambda: number): number =>
  lambda / (1 - lambda) / backgroundTotal;

/**
 * The optimum of eq. 1 (Zhang and Xu, 2008): θ = max(0, c/μ − noise). Solving for μ over the terms still above 0
 * only ever raises it and drops more of them, so a few passes end on the exact set, with no sort.
 */
export function exactMixture(domain: Domain, lambda: number): Float64Array {
  const { counts, background, termCount } = domain;
  const noise = noisePerCount(domain, lambda);
  let mu = 0;
  for (;;) {
    let keptCount = 0;
    let keptBackground = 0;
    for (let t = 0; t < termCount; t++) {
      if (counts[t] <= mu * noise * background[t]) continue;
      keptCount += counts[t];
      keptBackground += background[t];
    }
    const next = keptCount / (1 + noise * keptBackground);
    if (!(next > mu)) break;
    mu = next;
  }
  const theta = new Float64Array(termCount);
  for (let t = 0; t < termCount; t++) theta[t] = Math.max(0, counts[t] / mu - noise * background[t]);
  return theta;
}

/** The paper's EM (section 3.1), from a uniform start. The likelihood is concave, so one start is enough. */
export function emMixture(domain: Domain, lambda: number, tick: () => void): Float64Array {
  const { counts, background, termCount } = domain;
  const noise = noisePerCount(domain, lambda);
  const theta = new Float64Array(termCount).fill(1 / termCount);
  const expected = new Float64Array(termCount);
  let alive = Int32Array.from(theta.keys());
  for (let round = 0, moved = Infinity; round < EM_ROUNDS && moved > EM_TOLERANCE; round++) {
    tick();
    let total = 0;
    for (let i = 0; i < alive.length; i++) {
      const t = alive[i];
      expected[t] = (counts[t] * theta[t]) / (theta[t] + noise * background[t]);
      total += expected[t];
    }
    moved = 0;
    let kept = 0;
    for (let i = 0; i < alive.length; i++) {
      const t = alive[i];
      const next = expected[t] / total;
      moved += Math.abs(next - theta[t]);
      theta[t] = next > EM_VANISHED ? next : 0;
      if (theta[t] > 0) alive[kept++] = t;
    }
    alive = alive.subarray(0, kept);
  }
  return theta;
}

export function mixture(
  domain: Domain,
  options: { lambda: number; solver: Solver },
  tick: () => void,
): Float64Array {
  return options.solver === 'em'
    ? emMixture(domain, options.lambda, tick)
    : exactMixture(domain, options.lambda);
}

/** (θ·C + 1)/(C + |V|): θ with one occurrence added to every term, so that none has no mass. */
export function smoothedMixture({ total, termCount }: Domain, theta: Float64Array): Float64Array {
  const p = new Float64Array(termCount);
  for (let t = 0; t < termCount; t++) p[t] = (theta[t] * total + 1) / (total + termCount);
  return p;
}
