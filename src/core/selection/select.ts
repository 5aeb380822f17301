import { Coverage, startingDivergence } from './coverage';
import { exactMixture, mixture, smoothedMixture, type Solver } from './distributions';
import type { Domain } from './domain';
import { Engine, type SelectionJob } from './engine';
import { type MethodId, type MethodRun, mixtureOptions, type SelectionMethod } from './method';
import { SELECTION_METHODS } from './methods';
import type { Scored } from './ranking';

export type { MethodId, SelectionJob };
export type { SharedWork } from './tickets';

export interface SelectionRequest {
  method: MethodId;
  k: number;
  lambda: number;
  solver: Solver;
  /** These open the list, in this order, and count toward k. */
  pinned: number[];
}

export interface Pick extends Scored {
  /** θ > 0 at this λ. */
  distinctive: boolean;
  pinned: boolean;
  /** How far this term lowers the divergence, after the terms above it. */
  gain: number;
  divergence: number;
}

/** The share of the progress bar that ranking takes; the coverage curve has the rest. */
const RANKING_SHARE = 0.9;

/** Checks the request, gives `use` the method and what it needs, and closes the engine if one was opened. */
function withRun<Result>(
  domain: Domain,
  request: SelectionRequest,
  job: SelectionJob,
  use: (method: SelectionMethod, run: MethodRun) => Result[],
): Result[] {
  const method = SELECTION_METHODS.find(({ id }) => id === request.method);
  if (!method) throw new RangeError(`There is no selection method "${request.method}".`);
  const options = mixtureOptions.parse(request);
  const pinned = [...new Set(request.pinned)];
  if (!pinned.every((term) => term in domain.counts))
    throw new RangeError('A pinned term is not a candidate.');
  if (domain.termCount === 0) return [];

  let done = 0;
  let theta: Float64Array | undefined;
  let engine: Engine | undefined;
  const tick = (): void => job.progress?.(done);
  try {
    const results = use(method, {
      domain,
      k: options.k,
      pinned,
      progress: (share) => job.progress?.((done = share)),
      theta: () => (theta ??= mixture(domain, options, tick)),
      engine: () => (engine ??= new Engine(domain, tick, job.recruit)),
    });
    job.progress?.(1);
    return results;
  } finally {
    engine?.close();
  }
}

/** What each term adds to the cover of p, when they are taken in this order. */
function gainsInOrder(ranking: Scored[], p: Float64Array, run: MethodRun): number[] {
  const coverage = new Coverage(run.engine(), p);
  return ranking.map(({ term }, i) => {
    run.progress(RANKING_SHARE + ((1 - RANKING_SHARE) * i) / ranking.length);
    const gain = coverage.gain(term);
    coverage.take(term);
    return gain;
  });
}

/** The method's list alone, without the coverage curve. */
export function rank(domain: Domain, request: SelectionRequest, job: SelectionJob = {}): Scored[] {
  return withRun(domain, request, job, (method, run) => method.run(run));
}

/** The method's list with its coverage curve: under kl-mm's p, so that lists compare, unless it has its own. */
export function select(domain: Domain, request: SelectionRequest, job: SelectionJob = {}): Pick[] {
  return withRun(domain, request, job, (method, run) => {
    const ranking = method.run({ ...run, progress: (done) => run.progress(RANKING_SHARE * done) });
    const p = method.covers?.(run) ?? smoothedMixture(domain, run.theta());
    const gains = method.covers ? ranking.map(({ score }) => score) : gainsInOrder(ranking, p, run);
    // EM approaches 0 without reaching it, so the optimum says which terms are distinctive.
    const theta = request.solver === 'em' ? exactMixture(domain, request.lambda) : run.theta();
    let divergence = startingDivergence(p, domain.total);
    return ranking.map(({ term, score }, i) => {
      // q starts above 0, so in a tiny target it can come to outweigh p.
      divergence = Math.max(0, divergence - gains[i]);
      const pinned = i < run.pinned.length;
      return { term, score, distinctive: theta[term] > 0, pinned, gain: gains[i], divergence };
    });
  });
}

const LEVEL_WINDOW = 5;
const LEVEL_SHARE = 0.005;

/**
 * The first rank after which the next five keywords gain, on average, under 0.5% of what the list has gained so far.
 * It looks only five ahead, so the answer does not move as k grows. Null if the list ends first.
 */
export function levelsOffAt(picks: Pick[]): number | null {
  let gained = 0;
  for (let rank = 1; rank + LEVEL_WINDOW <= picks.length; rank++) {
    gained += picks[rank - 1].gain;
    // Pinned terms say nothing of what is left to gain.
    if (picks[rank].pinned) continue;
    const ahead = picks.slice(rank, rank + LEVEL_WINDOW).reduce((total, { gain }) => total + gain, 0);
    if (ahead / LEVEL_WINDOW < LEVEL_SHARE * gained) return rank;
  }
  return null;
}
