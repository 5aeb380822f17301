import { useEffect, useRef, useState, type ReactNode } from 'react';
import { seriesTable } from '../../../contract/trend-tables';
import { byPeak, leadingTerms } from '../../../contract/trend-views';
import { useCall } from '../../bridge/queries';
import { ExportMenu } from '../../components/results/ExportMenu';
import { ErrorState } from '../../components/States';
import { describeRate, periodColumns } from './period-columns';
import { useCellCursor } from './useCellCursor';
import { isSameTerm, spotAt, type ViewProps } from './view-props';

const [LEFT, RIGHT, ROW, GAP_COLUMN, NARROWEST, WIDEST] = [190, 44, 17, 8, 14, 120];
const LONGEST_LABEL = 30;
const CHARACTER = 6.5;
const PALEST = 0.05;
const KEY_SHARES = [0, 0.25, 0.5, 0.75, 1];

const opacityOf = (share: number): number => PALEST + (1 - PALEST) * Math.min(1, share);
const shorten = (term: string): string =>
  [...term].length > LONGEST_LABEL ? `${[...term].slice(0, LONGEST_LABEL - 1).join('')}…` : term;

export function HeatMap({ trends: { settings, periods }, chosen, onChoose }: ViewProps): ReactNode {
  const query = useCall('trends.series', { settings, terms: leadingTerms(periods) });
  const rows = byPeak(query.data ?? [], periods);
  const holder = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect.width));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);

  const all = periodColumns(periods);
  const gaps = all.filter(({ period }) => period === null).length;
  const fitting = Math.floor((room - LEFT - RIGHT - gaps * GAP_COLUMN) / (all.length - gaps));
  const width = Math.max(NARROWEST, Math.min(WIDEST, fitting));
  const columns = all
    .flatMap(({ name, period }, place) =>
      period === null ? [] : [{ name: name + (periods[period].partial ? '*' : ''), period, place }],
    )
    .map((column, c) => ({ ...column, x: LEFT + c * width + (column.place - c) * GAP_COLUMN }));
  const nameWidth = CHARACTER * Math.max(...columns.map(({ name }) => name.length));
  const isSlanted = nameWidth + 4 > width;
  const top = 24 + (isSlanted ? 0.7 * nameWidth : 0);
  const bottom = top + rows.length * ROW;
  const remarks = [
    gaps > 0 && 'A gap has no documents.',
    periods.some(({ partial }) => partial) && '* Partial.',
  ];

  const cursor = useCellCursor({
    heights: columns.map(() => rows.length),
    row: rows.findIndex((row) => isSameTerm(row, chosen)),
    column: columns.findIndex(({ period }) => periods[period].label === chosen?.period),
    onMove: (r, c) => onChoose(spotAt(rows[r], periods[columns[c].period].label)),
  });

  return (
    <>
      <div className="view-bar">
        <span className="muted grow clip">
          When each period’s leading keywords were used most, in the order of their peaks.
        </span>
        <ExportMenu
          label="Export the heat map"
          name="Heat map"
          isDisabled={rows.length === 0}
          table={() => seriesTable(rows, periods)}
          chart={() => ({
            element: holder.current,
            title: `Leading keywords of ${settings.selection.target.corpus}, by period`,
          })}
        />
      </div>
      {query.error && (
        <ErrorState title="The rates could not be counted" error={query.error} onRetry={query.refetch} />
      )}
      <div ref={holder} className="heat-map chart">
        {rows.length > 0 && (
          <svg
            aria-label="Heat map"
            width={Math.max(room, LEFT + columns.length * width + gaps * GAP_COLUMN + RIGHT)}
            height={bottom + 32}
            {...cursor.grid}
          >
            <g role="row">
              <g role="columnheader" aria-label="Term" />
              {columns.map(({ name, x }) => (
                <text
                  key={name}
                  role="columnheader"
                  textAnchor={isSlanted ? 'start' : 'middle'}
                  transform={`translate(${x + width / 2} ${top - 6}) rotate(${isSlanted ? -50 : 0})`}
                >
                  {name}
                </text>
              ))}
            </g>
            {rows.map((row, r) => (
              <g key={row.key} role="row" transform={`translate(0 ${top + r * ROW})`}>
                <text
                  role="rowheader"
                  className={isSameTerm(row, chosen) ? 'term is-chosen' : 'term'}
                  x={LEFT - 8}
                  y={12}
                  textAnchor="end"
                  onClick={() => onChoose(spotAt(row, null))}
                >
                  {shorten(row.term)}
                </text>
                {columns.map(({ period, x }, c) => {
                  const at = row.rates[period];
                  return (
                    <rect
                      key={c}
                      x={x}
                      width={width - 1}
                      height={ROW - 1}
                      fillOpacity={opacityOf((at?.rate ?? 0) / (row.peak || 1))}
                      {...cursor.cell(r, c)}
                    >
                      <title>{at ? describeRate(row.term, periods[period], at) : 'No words'}</title>
                    </rect>
                  );
                })}
              </g>
            ))}
            <g aria-hidden transform={`translate(${LEFT} ${bottom + 10})`}>
              <text x={-8} y={9} textAnchor="end">
                Rate, from none
              </text>
              {KEY_SHARES.map((share, i) => (
                <rect key={share} x={i * 17} width={16} height={10} fillOpacity={opacityOf(share)} />
              ))}
              <text x={KEY_SHARES.length * 17 + 6} y={9}>
                to the term’s peak. {remarks.filter(Boolean).join(' ')}
              </text>
            </g>
          </svg>
        )}
      </div>
    </>
  );
}
