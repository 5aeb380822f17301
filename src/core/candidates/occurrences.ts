/** Where terms occur in the target, in the order of the text. */
export class Occurrences {
  size = 0;
  term: Int32Array = new Int32Array(1024);
  document: Int32Array = new Int32Array(1024);
  /** Token positions. */
  from: Int32Array = new Int32Array(1024);
  to: Int32Array = new Int32Array(1024);
  private byTerm: { starts: Int32Array; order: Int32Array } | undefined;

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
