import type { Engine } from './engine';
import type { Objective } from './greedy';

/** The ceiling is worked out afresh when the mass asked about has fallen below this share of the last. */
const RETUNE_BELOW = 0.8;
/** Covers the rounding error of the ceiling. */
const SLACK = 1e-9;

/** How well the terms taken cover the distribution p (eqs 2 and 3). An engine holds one at a time. */
export class Coverage implements Objective {
  /** For the level ν, a term of mass m gains at most ν·m + surplus. That stays true as q grows. */
  private ceiling = { level: 0, surplus: Infinity };
  /** The level to try next, and the mass that the ceiling suits; Infinity once q has moved on. */
  private nextLevel = 1;
  private tunedFor = Infinity;

  constructor(
    private readonly engine: Engine,
    readonly priority: Float64Array,
  ) {
    const { p, q, positionOf } = engine.arrays;
    for (let term = 0; term < priority.length; term++) p[positionOf[term]] = priority[term];
    q.fill(1 / engine.domain.total);
    engine.kernels.summariseNeeds();
  }

  mayReach(term: number, gain: number): boolean {
    const mass = this.priority[term];
    if (this.mostGain(mass) < gain) return false;
    if (mass < RETUNE_BELOW * this.tunedFor) this.tune(mass);
    return this.mostGain(mass) >= gain;
  }

  bounds(terms: number[]): Float64Array {
    return this.engine.map('coverageBound', terms);
  }

  gain(term: number): number {
    this.engine.tick();
    return this.engine.kernels.coverageGain(this.engine.arrays.positionOf[term]);
  }

  take(term: number): void {
    this.engine.kernels.cover(this.engine.arrays.positionOf[term]);
    this.tunedFor = Infinity;
  }

  private mostGain(mass: number): number {
    return this.ceiling.level * mass * (1 + SLACK) + this.ceiling.surplus;
  }

  /**
   * No term does better than to pour its mass where p/q is highest, down to a common level. Any level gives
   * a true ceiling; Newton's method finds the one that makes it lowest for this mass.
   */
  private tune(mass: number): void {
    const { kernels, arrays } = this.engine;
    for (let round = 0; round < 8; round++) {
      const level = this.nextLevel;
      kernels.sumAboveLevel(level);
      const [p, q, excess] = arrays.results;
      this.ceiling = { level, surplus: (excess + level * q) * (1 + SLACK) - p };
      this.nextLevel = p > 0 ? p / (q + mass) : level / 2;
      if (Math.abs(this.nextLevel - level) < 0.05 * level) break;
    }
    this.tunedFor = mass;
  }
}

/** Σ p·ln(p/q) before any term is taken, when q is 1/C everywhere. */
export function startingDivergence(p: Float64Array, total: number): number {
  let divergence = 0;
  for (let t = 0; t < p.length; t++) divergence += p[t] * Math.log(p[t] * total);
  return divergence;
}
