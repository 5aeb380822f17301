import { useRef, type ReactNode } from 'react';
import { CartesianGrid, ErrorBar, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { formatScore } from '../../../contract/evaluation-tables';
import type { Table } from '../../../contract/results';
import { Panel, Swatch } from './Panel';

export interface Curve {
  label: string;
  colour: string;
  /** A point's interval is drawn as a bar. */
  points: { x: number; y: number; interval?: [low: number, high: number]; note?: string }[];
  /** A line to read the others against. */
  isGuide?: boolean;
}

interface Props {
  title: string;
  curves: Curve[];
  x: { label: string; max?: number; isFractional?: boolean };
  /** Names places along the x axis. */
  marks?: { at: number; label: string }[];
  y: { label: string; max?: number };
  table: () => Table;
  controls?: ReactNode;
  /** How to read it. */
  children: ReactNode;
}

export function CurvePanel({ title, curves, x, marks = [], y, table, controls, children }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  // One row for each x, so that the tooltip and the arrow keys go through every curve together.
  const rows = [...new Set(curves.flatMap(({ points }) => points.map((point) => point.x)))]
    .sort((a, b) => a - b)
    .map((at) => ({ at, points: curves.map(({ points }) => points.find((point) => point.x === at)) }));
  type Row = (typeof rows)[number];
  const reachOf = (point: Row['points'][number]): number[] | undefined =>
    point?.interval?.map((end) => Math.abs(end - point.y));

  return (
    <Panel
      title={title}
      controls={controls}
      table={table}
      chart={() => ({ element: holder.current, title, legend: curves })}
    >
      <div ref={holder} className="evaluation-chart">
        <LineChart
          responsive
          className="chart"
          aria-label={title}
          data={rows}
          margin={{ top: 8, right: 16, bottom: 0, left: 4 }}
        >
          <CartesianGrid vertical={false} />
          <XAxis
            niceTicks="snap125"
            type="number"
            dataKey="at"
            domain={[0, x.max ?? 'auto']}
            tickCount={6}
            allowDecimals={x.max === 1 || x.isFractional === true}
            height={40}
            label={{ value: x.label, position: 'insideBottom', offset: 4 }}
          />
          <YAxis
            niceTicks="snap125"
            type="number"
            domain={[0, y.max ?? 'auto']}
            tickCount={6}
            width={52}
            label={{ value: y.label, angle: -90, position: 'insideLeft', textAnchor: 'middle' }}
          />
          {marks.map(({ at, label }, i) => (
            <ReferenceLine
              key={label}
              x={at}
              stroke="var(--neutral-mark)"
              strokeDasharray="2 3"
              label={{ value: label, position: 'insideTopLeft', dy: 14 * (i % 3) }}
            />
          ))}
          <Tooltip
            isAnimationActive={false}
            content={({ payload }) => {
              const row = payload.at(0)?.payload as Row | undefined;
              return (
                row && (
                  <div className="tooltip">
                    <strong>
                      {x.label}: {Number(row.at.toFixed(2))}
                    </strong>
                    {row.points.map(
                      (point, i) =>
                        point && (
                          <div key={i}>
                            {curves[i].label}: {formatScore(point.y)} {point.note && `(${point.note})`}
                          </div>
                        ),
                    )}
                  </div>
                )
              );
            }}
          />
          {curves.map(({ label, colour, isGuide, points }, i) => (
            <Line
              key={label}
              name={label}
              dataKey={(row: Row) => row.points[i]?.y}
              connectNulls
              stroke={colour}
              strokeWidth={isGuide ? 1.5 : 2}
              strokeDasharray={isGuide ? '5 4' : undefined}
              dot={!isGuide && { r: points.length > 10 ? 1.5 : 2.5, fill: colour }}
              isAnimationActive={false}
            >
              {points.some(({ interval }) => interval) && (
                <ErrorBar
                  dataKey={(row: Row) => reachOf(row.points[i])}
                  direction="y"
                  stroke={colour}
                  strokeWidth={1}
                  isAnimationActive={false}
                />
              )}
            </Line>
          ))}
        </LineChart>
      </div>
      <ul className="evaluation-legend">
        {curves.map(({ label, colour }) => (
          <li key={label}>
            <Swatch colour={colour} />
            {label}
          </li>
        ))}
      </ul>
      <small>{children}</small>
    </Panel>
  );
}
