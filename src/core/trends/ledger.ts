import type { Candidates } from '../candidates/candidates';
import { Occurrences } from '../candidates/occurrences';
import type { Sample } from './changes';
import { addDocument, noUsage, sizeOf, type Size, type Usage } from './rates';

/** A collection's counted terms by document, from which any part's counts follow without reading it again. */
export class Ledger {
  readonly size: Size;
  /** Each document's words. */
  readonly lengths: Int32Array;
  private readonly candidates: Candidates;
  /** Where each document's occurrences start. */
  private readonly starts: Int32Array;

  constructor(candidates: Candidates) {
    const { target, occurrences } = candidates;
    this.candidates = candidates;
    this.lengths = Int32Array.from(target, ({ tokens }) => tokens.length);
    this.size = sizeOf([...target.keys()], this.lengths);
    this.starts = new Int32Array(target.length + 1);
    for (let i = 0; i < occurrences.size; i++) this.starts[occurrences.document[i] + 1]++;
    for (let d = 0; d < target.length; d++) this.starts[d + 1] += this.starts[d];
  }

  sample(documents: number[]): Sample {
    const { starts, lengths } = this;
    const { term } = this.candidates.occurrences;
    const counts = new Int32Array(this.candidates.terms.length);
    const byTerm = new Array<Usage | undefined>(counts.length);
    const usage = new Map<number, Usage>();
    for (const d of documents) {
      for (let i = starts[d]; i < starts[d + 1]; i++) counts[term[i]]++;
      for (let i = starts[d]; i < starts[d + 1]; i++) {
        const t = term[i];
        if (counts[t] === 0) continue;
        let sums = byTerm[t];
        if (!sums) usage.set(t, (sums = byTerm[t] = noUsage()));
        addDocument(sums, counts[t], lengths[d]);
        counts[t] = 0;
      }
    }
    return { size: sizeOf(documents, lengths), usage };
  }

  /**
   * Some documents as a target of their own, with the rest of the collection added to its context.
   * `origins` gives each of its terms' number in the collection.
   */
  narrow(
    documents: number[],
    keeps: (term: number, documents: number) => boolean,
  ): { candidates: Candidates; origins: number[] } {
    const { starts, candidates: whole } = this;
    const { term, from, to } = whole.occurrences;
    const occurrences = new Occurrences(documents.reduce((sum, d) => sum + starts[d + 1] - starts[d], 0));
    documents.forEach((d, own) => {
      for (let i = starts[d]; i < starts[d + 1]; i++) occurrences.add(term[i], own, from[i], to[i]);
    });
    const tally = occurrences.tally(whole.terms.length);
    const numbers = new Int32Array(whole.terms.length).fill(-1);
    const origins: number[] = [];
    for (let t = 0; t < numbers.length; t++)
      if (tally.documents[t] > 0 && keeps(t, tally.documents[t])) numbers[t] = origins.push(t) - 1;
    occurrences.renumber(numbers, origins.length);

    const terms = origins.map((t) => {
      const { key, label, count, contextCount } = whole.terms[t];
      const own = tally.counts[t];
      return {
        key,
        label,
        count: own,
        documents: tally.documents[t],
        contextCount: contextCount + count - own,
      };
    });
    const targetWords = sizeOf(documents, this.lengths).words;
    const contextWords = whole.contextWords + whole.targetWords - targetWords;
    const target = documents.map((d) => whole.target[d]);
    return { candidates: { ...whole, terms, occurrences, target, targetWords, contextWords }, origins };
  }
}
