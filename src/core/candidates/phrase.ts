import type { CorpusDocument, Span } from './corpus-document';

/** Boyer and Moore's majority vote: the lead is at most how far one neighbour outnumbers all others. */
export class Neighbours {
  votes = 0;
  private leader = 0;
  private margin = 0;

  /** 0 stands for punctuation or a stop word, which ends a phrase properly. */
  vote(neighbour: number): void {
    this.votes++;
    if (this.margin === 0) this.leader = neighbour;
    this.margin += neighbour === this.leader ? 1 : -1;
  }

  get lead(): number {
    return this.leader === 0 ? 0 : this.margin;
  }
}

/** How a run of words behaves in the target, counting its occurrences inside longer runs too. */
export class Phrase implements Span {
  count = 0;
  documents = 0;
  lastDocument = -1;
  /** Occurrences as one word, one hyphenated compound or an acronym. */
  solid = 0;
  /** Occurrences at the end of a noun phrase. */
  heads = 0;
  /** Its occurrence in the most words. */
  from = 0;
  to = 0;
  document: CorpusDocument;
  /** Set once it has been seen where phrases are mined. */
  neighbours: [before: Neighbours, after: Neighbours] | null = null;
  readonly high: number;
  readonly low: number;

  constructor(high: number, low: number, document: CorpusDocument) {
    this.document = document;
    this.high = high;
    this.low = low;
  }
}
