import { keywordTable } from './keyword-table';
import type { Table } from './results';
import { CHANGE_KINDS, type Changes, type PeriodSummary, type Series, type Trends } from './trends';

const rounded = (value: number): number => Number(value.toPrecision(6));

/** A selection's columns, between the period and its size. The same from the window and the command line. */
export const trendTable = ({ periods }: Trends): Table => ({
  columns: ['period', ...keywordTable([]).columns, 'period_documents', 'period_words', 'period_partial'],
  rows: periods.flatMap(({ label, keywords, documents, words, partial }) =>
    keywordTable(keywords).rows.map((row) => [label, ...row, documents, words, partial !== null]),
  ),
});

/** An empty period has empty cells, where a zero would claim that the term was not used. */
export const seriesTable = (series: Series[], periods: PeriodSummary[]): Table => ({
  columns:
    'term period count documents per_million low high period_documents period_words period_partial'.split(
      ' ',
    ),
  rows: series.flatMap(({ term, rates }) =>
    periods.map(({ label, documents, words, partial }, p) => {
      const at = rates[p];
      const figures = at
        ? [at.count, at.documents, ...[at.rate, at.low, at.high].map(rounded)]
        : Array(5).fill(null);
      return [term, label, ...figures, documents, words, partial !== null];
    }),
  ),
});

const RATE_COLUMNS = ['count', 'documents', 'words', 'per_million'];

export const changeTable = (changes: Changes): Table => ({
  columns: [
    'period',
    'change',
    'term',
    ...RATE_COLUMNS,
    ...RATE_COLUMNS.map((name) => `${name}_before`),
    'g',
    'clear',
  ],
  rows: CHANGE_KINDS.flatMap((kind) =>
    changes[kind].map(({ term, now, before, strength, isClear }) => [
      changes.period,
      kind,
      term,
      ...[now, before].flatMap(({ count, documents, words, rate }) => [
        count,
        documents,
        words,
        rounded(rate),
      ]),
      rounded(strength),
      isClear,
    ]),
  ),
});
