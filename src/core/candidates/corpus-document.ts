import type { Analysis } from '../text/analysis';

/** A working copy of an analysed document. Counting candidates may change its tokens. */
export interface CorpusDocument extends Analysis {
  language: string;
}

/** Tokens `from` up to `to` of a document. */
export interface Span {
  document: CorpusDocument;
  from: number;
  to: number;
}
