import type { Keyword } from '../../contract/selection';
import { toCsv, type Cell } from '../../formats/table-writers';

const COLUMNS: Record<string, (keyword: Keyword) => Cell | string[]> = {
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

export function keywordsToCsv(keywords: Keyword[]): string {
  const cells = (keyword: Keyword): Cell[] =>
    Object.values(COLUMNS)
      .map((read) => read(keyword))
      .map((value) => (Array.isArray(value) ? value.join('; ') : value));
  return toCsv(Object.keys(COLUMNS), keywords.map(cells));
}

export function keywordsToJsonLines(keywords: Keyword[]): string {
  const record = (keyword: Keyword): object =>
    Object.fromEntries(Object.entries(COLUMNS).map(([name, read]) => [name, read(keyword)]));
  return keywords.map((keyword) => `${JSON.stringify(record(keyword))}\n`).join('');
}
