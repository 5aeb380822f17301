export interface Scored {
  term: number;
  score: number;
}

/** Rounds to 37 bits (Veltkamp's split), so that scores which differ only by the order of a sum are tied. */
export function tieKey(score: number): number {
  const scaled = score * (2 ** 16 + 1);
  return scaled - (scaled - score);
}

/** A binary heap of terms: the highest key first, and then the lowest term. A queued term's key must not change. */
export class TermQueue {
  size = 0;
  private readonly heap: Int32Array;

  constructor(readonly keys: Float64Array) {
    this.heap = new Int32Array(keys.length);
  }

  /** Every term that is not excluded. */
  static of(keys: Float64Array, excluded: number[]): TermQueue {
    const queue = new TermQueue(keys);
    const skip = new Uint8Array(keys.length);
    for (const term of excluded) skip[term] = 1;
    for (let term = 0; term < keys.length; term++) if (!skip[term]) queue.push(term);
    return queue;
  }

  get top(): number {
    return this.heap[0];
  }

  get topKey(): number {
    return this.size > 0 ? this.keys[this.heap[0]] : -Infinity;
  }

  push(term: number): void {
    const { heap } = this;
    let place = this.size++;
    for (let parent; place > 0 && this.precedes(term, heap[(parent = (place - 1) >> 1)]); place = parent) {
      heap[place] = heap[parent];
    }
    heap[place] = term;
  }

  pop(): number {
    const { heap, top } = this;
    const last = heap[--this.size];
    let place = 0;
    for (let child; (child = 2 * place + 1) < this.size; place = child) {
      if (child + 1 < this.size && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], last)) break;
      heap[place] = heap[child];
    }
    heap[place] = last;
    return top;
  }

  private precedes(a: number, b: number): boolean {
    return this.keys[a] > this.keys[b] || (this.keys[a] === this.keys[b] && a < b);
  }
}

/** The pinned terms, and then the highest scores until there are k. */
export function highest(scores: Float64Array, k: number, pinned: number[]): Scored[] {
  const queue = TermQueue.of(scores.map(tieKey), pinned);
  const terms = [...pinned];
  while (terms.length < k && queue.size > 0) terms.push(queue.pop());
  return terms.map((term) => ({ term, score: scores[term] }));
}
