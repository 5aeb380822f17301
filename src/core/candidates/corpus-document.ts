import type { Analysis } from '../text/analysis';

/** A working copy of an analysed document. Counting candidates may change its tokens. */
export interface CorpusDocument extends Analysis {
  language: string;
}

export interface TitledDocument extends CorpusDocument {
  /** The title is the tokens before this position. */
  titleEnd: number;
}

/** Tokens `from` up to `to` of a document. */
export interface Span {
  document: CorpusDocument;
  from: number;
  to: number;
}

export const wholeOf = (document: CorpusDocument): Span => ({
  document,
  from: 0,
  to: document.tokens.length,
});

export const hasTags = (document: CorpusDocument): boolean => document.language === 'en';

export const countWords = (documents: CorpusDocument[]): number =>
  documents.reduce((sum, { tokens }) => sum + tokens.length, 0);
