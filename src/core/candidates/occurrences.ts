/** The first `count` places of each array are occurrences in one document. */
export interface Found {
  count: number;
  term: Int32Array;
  from: Int32Array;
  to: Int32Array;
}

/** Where terms occur in the target, in the order of the text. */
export class Occurrences {
  size = 0;
  term: Int32Array;
  document: Int32Array;
  /** Token positions. */
  from: Int32Array;
  to: Int32Array;
  private byTerm: { starts: Int32Array; order: Int32Array } | undefined;

  constructor(expected: number) {
    const column = (): Int32Array => new Int32Array(Math.ceil(expected) + 1);
    [this.term, this.document, this.from, this.to] = [column(), column(), column(), column()];
  }

  add(term: number, document: number, from: number, to: number): void {
    if (this.size === this.term.length) {
      for (const column of ['term', 'document', 'from', 'to'] as const) {
        const longer = new Int32Array(2 * this.size);
        longer.set(this[column]);
        this[column] = longer;
      }
    }
    this.term[this.size] = term;
    this.document[this.size] = document;
    this.from[this.size] = from;
    this.to[this.size++] = to;
  }

  addAll(document: number, found: Found): void {
    for (let i = 0; i < found.count; i++) this.add(found.term[i], document, found.from[i], found.to[i]);
  }

  /** A copy in which each occurrence of a marked term gives way to those that `divide` finds in its place. */
  replace(marked: Uint8Array, divide: (document: number, from: number, to: number) => Found): Occurrences {
    const { size, term, document, from, to } = this;
    const copy = new Occurrences(1.05 * size);
    for (let i = 0; i < size; i++) {
      if (term[i] < marked.length && marked[term[i]])
        copy.addAll(document[i], divide(document[i], from[i], to[i]));
      else copy.add(term[i], document[i], from[i], to[i]);
    }
    return copy;
  }

  /** How often each term occurs, and in how many documents. */
  tally(terms: number): { counts: Int32Array; documents: Int32Array } {
    const counts = new Int32Array(terms);
    const documents = new Int32Array(terms);
    const lastDocument = new Int32Array(terms).fill(-1);
    for (let i = 0; i < this.size; i++) {
      const term = this.term[i];
      counts[term]++;
      if (lastDocument[term] !== this.document[i]) documents[term]++;
      lastDocument[term] = this.document[i];
    }
    return { counts, documents };
  }

  /** Gives terms their final numbers, from 0 up to `terms`, and drops those numbered -1. */
  renumber(numbers: Int32Array, terms: number): void {
    const { size, term, document, from, to } = this;
    const starts = new Int32Array(terms + 1);
    this.size = 0;
    for (let i = 0; i < size; i++) {
      const number = numbers[term[i]];
      if (number < 0) continue;
      this.add(number, document[i], from[i], to[i]);
      starts[number + 1]++;
    }
    for (let t = 0; t < terms; t++) starts[t + 1] += starts[t];
    const order = new Int32Array(this.size);
    const next = starts.slice();
    for (let i = 0; i < this.size; i++) order[next[term[i]]++] = i;
    this.byTerm = { starts, order };
  }

  /** The indexes of one term's occurrences, after `renumber`. */
  of(term: number): Int32Array {
    if (!this.byTerm) throw new Error('Occurrences are not numbered yet.');
    return this.byTerm.order.subarray(this.byTerm.starts[term], this.byTerm.starts[term + 1]);
  }
}
