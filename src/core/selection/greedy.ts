import type { Progress } from '../progress';
import { type Scored, TermQueue, tieKey } from './ranking';

/** A submodular function being maximised: no term's gain rises as others are taken. */
export interface Objective {
  /** The order in which terms are worth looking at, highest first. */
  readonly priority: Float64Array;
  /** Whether this term, or one of lower priority, could gain this much. Decided without their rows. */
  mayReach(term: number, gain: number): boolean;
  /** A cheap number at or just above each term's gain. */
  bounds(terms: number[]): Float64Array;
  gain(term: number): number;
  take(term: number): void;
}

/** Batches double within a step: small ones waste few bounds, and large ones keep two threads busy. */
const FIRST_BATCH = 4;
const LARGEST_BATCH = 256;

/**
 * Lazy greedy (Minoux, 1978) in three stages: a term waits unseen, is queued under a bound, and gets its exact
 * gain only when a fresh bound leads the queue. It picks what plain greedy would, since only exact gains win.
 */
export function lazyGreedy(objective: Objective, k: number, pinned: number[], progress: Progress): Scored[] {
  const termCount = objective.priority.length;
  const wanted = Math.max(Math.min(k, termCount), pinned.length);
  const chosen: Scored[] = [];
  const waiting = TermQueue.of(objective.priority, pinned);
  const queue = new TermQueue(new Float64Array(termCount).fill(Infinity));
  const gains = new Float64Array(termCount);
  // The step at which each term was last bounded, and last measured exactly.
  const boundedAt = new Int32Array(termCount).fill(-1);
  const measuredAt = new Int32Array(termCount).fill(-1);

  const shouldAdmit = (): boolean => waiting.size > 0 && objective.mayReach(waiting.top, queue.topKey);
  const isStale = (): boolean => queue.size > 0 && boundedAt[queue.top] < chosen.length;

  function bound(source: TermQueue, more: () => boolean, most: number): void {
    const terms = [source.pop()];
    while (terms.length < most && more()) terms.push(source.pop());
    const bounds = objective.bounds(terms);
    terms.forEach((term, i) => {
      queue.keys[term] = Math.min(queue.keys[term], tieKey(bounds[i]));
      boundedAt[term] = chosen.length;
      queue.push(term);
    });
  }

  function measure(term: number): void {
    gains[term] = objective.gain(term);
    queue.keys[term] = tieKey(gains[term]);
    measuredAt[term] = chosen.length;
    queue.push(term);
  }

  function nextBest(): number {
    for (let batch = FIRST_BATCH; ; batch = Math.min(2 * batch, LARGEST_BATCH)) {
      if (isStale()) bound(queue, isStale, batch);
      else if (shouldAdmit()) bound(waiting, shouldAdmit, batch);
      else if (measuredAt[queue.top] < chosen.length) measure(queue.pop());
      else return queue.pop();
    }
  }

  while (chosen.length < wanted) {
    progress(chosen.length / wanted);
    const isPinned = chosen.length < pinned.length;
    const term = isPinned ? pinned[chosen.length] : nextBest();
    chosen.push({ term, score: isPinned ? objective.gain(term) : gains[term] });
    objective.take(term);
  }
  return chosen;
}
