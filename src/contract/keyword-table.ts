import type { Cell, Table } from './results';
import type { Keyword } from './selection';

const COLUMNS: Record<string, (keyword: Keyword) => Cell> = {
  rank: ({ rank }) => rank,
  term: ({ term }) => term,
  score: ({ score }) => score,
  count: ({ count }) => count,
  documents: ({ documents }) => documents,
  variants: ({ variants }) => variants,
  context_count: ({ contextCount }) => contextCount,
  target_per_million: ({ targetRate }) => Number(targetRate.toPrecision(6)),
  context_per_million: ({ contextRate }) => Number(contextRate.toPrecision(6)),
  distinctive: ({ distinctive }) => distinctive,
  pinned: ({ pinned }) => pinned,
  gain: ({ gain }) => gain,
  divergence: ({ divergence }) => divergence,
};

/** The same columns from the window and the command line. */
export const keywordTable = (keywords: Keyword[]): Table => ({
  columns: Object.keys(COLUMNS),
  rows: keywords.map((keyword) => Object.values(COLUMNS).map((read) => read(keyword))),
});
