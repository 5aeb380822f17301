import type { ReactNode } from 'react';
import type { Table } from '../../../contract/results';
import type { PeriodKeywords } from '../../../contract/trends';
import { counted } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { cautionFor, periodColumns } from './period-columns';
import { useCellCursor } from './useCellCursor';
import { isSameTerm, spotAt, type ViewProps } from './view-props';

/** Beyond this many cells the window would be slow, and the rest is for an export. */
const MOST_CELLS = 10_000;

const longest = (periods: PeriodKeywords[]): number =>
  Math.max(...periods.map(({ keywords }) => keywords.length));

const sideBySide = (periods: PeriodKeywords[]): Table => ({
  columns: ['rank', ...periods.map(({ label }) => label)],
  rows: Array.from({ length: longest(periods) }, (_, row) => [
    row + 1,
    ...periods.map(({ keywords }) => keywords[row]?.term ?? null),
  ]),
});

/** Each period's keywords in a column, as in the paper's table 5. */
export function PeriodTable({ trends: { periods }, chosen, onChoose }: ViewProps): ReactNode {
  const columns = periodColumns(periods).map(({ name, period }) => ({
    name,
    held: period === null ? null : periods[period],
  }));
  const rows = Math.min(longest(periods), Math.ceil(MOST_CELLS / columns.length));
  const lists = columns.map(({ held }) => held?.keywords.slice(0, rows) ?? []);
  const column = columns.findIndex(({ held }) => held && held.label === chosen?.period);
  const cursor = useCellCursor({
    heights: lists.map(({ length }) => length),
    row: lists[column]?.findIndex((keyword) => isSameTerm(keyword, chosen)) ?? -1,
    column,
    onMove: (r, c) => onChoose(spotAt(lists[c][r], columns[c].held?.label ?? null)),
  });

  return (
    <>
      <div className="view-bar">
        <span className="muted grow clip">
          The keywords of each period. Those in grey are not distinctive.
          {rows < longest(periods) && ` The first ${rows} are shown, and an export has all.`}
        </span>
        <ExportMenu
          label="Export the periods side by side"
          name="Keywords by period"
          table={() => sideBySide(periods)}
        />
      </div>
      <div className="period-table" ref={showLatest}>
        <table aria-label="Keywords by period" {...cursor.grid}>
          <thead>
            <tr>
              <th className="rank">
                <span className="visually-hidden">Rank</span>
              </th>
              {columns.map(({ name, held }) => (
                <th key={name} className={held ? undefined : 'gap'}>
                  {name}
                  {held ? <PeriodSize period={held} /> : <small>no documents</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Array.from({ length: rows }, (_, r) => (
              <tr key={r}>
                <th scope="row" className="rank number">
                  {r + 1}
                </th>
                {lists.map((keywords, c) => {
                  const keyword = keywords.at(r);
                  if (!keyword) return <td key={c} className={columns[c].held ? undefined : 'gap'} />;
                  const look = `term ${keyword.distinctive ? '' : 'muted'} ${isSameTerm(keyword, chosen) ? 'is-chosen' : ''}`;
                  return (
                    <td key={c} className={look} title={keyword.term} {...cursor.cell(r, c)}>
                      {keyword.term}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

const showLatest = (scroller: HTMLElement | null): void => scroller?.scrollTo({ left: scroller.scrollWidth });

function PeriodSize({ period }: { period: PeriodKeywords }): ReactNode {
  const caution = cautionFor(period);
  return (
    <small>
      {counted(period.documents, 'document')}
      {caution && <span className="warning-text"> · {caution}</span>}
      {period.correspondence !== null && <div>correspondence {period.correspondence.toFixed(2)}</div>}
    </small>
  );
}
