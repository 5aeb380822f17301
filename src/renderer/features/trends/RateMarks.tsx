import type { ReactNode } from 'react';
import { usePlotArea, useXAxisScale, useYAxisScale, ZIndexLayer } from 'recharts';
import { thinPeriods } from '../../../contract/trend-views';
import type { PeriodSummary, Rate, Series } from '../../../contract/trends';
import { describeRate } from './period-columns';
import { isSameTerm, spotAt, type ViewProps } from './view-props';

/** Points that stand alone are set this far apart, so that their intervals do not hide one another. */
const DODGE = 4;
const ABOVE_AXES = 600;

export const colourOf = (index: number): string => `var(--series-${index + 1})`;

interface Props extends Omit<ViewProps, 'trends'> {
  periods: PeriodSummary[];
  series: Series[];
}

type Point = Rate & { period: number };

/** The stretches of a line between its gaps and thin periods. */
function stretchesOf({ rates }: Series, thin: boolean[]): Point[][] {
  const stretches: Point[][] = [];
  rates.forEach((at, period) => {
    if (!at) return;
    if (!rates[period - 1] || thin[period - 1] || thin[period]) stretches.push([]);
    stretches[stretches.length - 1].push({ ...at, period });
  });
  return stretches;
}

/** Each term's interval, line and points. All the points lie above all the shading, so that each can be pressed. */
export function RateMarks({ periods, series, chosen, onChoose }: Props): ReactNode {
  const [xScale, yScale, plot] = [useXAxisScale(), useYAxisScale(), usePlotArea()];
  if (!xScale || !yScale || !plot) return null;
  const y = (rate: number): number => Math.max(plot.y, yScale(rate) ?? 0);
  const stretches = series.flatMap((one, i) =>
    stretchesOf(one, thinPeriods(periods)).map((points) => {
      const shift = points.length === 1 ? DODGE * (i - (series.length - 1) / 2) : 0;
      return {
        one,
        colour: colourOf(i),
        points: points.map((point) => ({ ...point, x: (xScale(point.period) ?? 0) + shift })),
      };
    }),
  );
  const through = (points: (Point & { x: number })[], part: 'rate' | 'low' | 'high'): string =>
    points.map((point) => `${point.x},${y(point[part])}`).join(' ');

  return (
    <ZIndexLayer zIndex={ABOVE_AXES}>
      {stretches.map(({ colour, points }, s) => (
        <g key={s} style={{ color: colour }}>
          <polygon
            className={points.length === 1 ? 'whisker' : 'band'}
            points={`${through(points, 'high')} ${through(points.toReversed(), 'low')}`}
          />
          <polyline points={through(points, 'rate')} />
        </g>
      ))}
      {stretches.map(({ one, colour, points }, s) =>
        points.map((point) => {
          const period = periods[point.period];
          const centre = { cx: point.x, cy: y(point.rate) };
          const isChosen = isSameTerm(one, chosen) && period.label === chosen?.period;
          return (
            <g
              key={`${s} ${point.period}`}
              className="point"
              style={{ color: colour }}
              onClick={() => onChoose(spotAt(one, period.label))}
            >
              <title>{describeRate(one.term, period, point)}</title>
              <circle {...centre} r={7} className={isChosen ? 'reach is-chosen' : 'reach'} />
              <circle
                {...centre}
                r={period.partial ? 3.5 : 2.5}
                className={period.partial ? 'dot partial' : 'dot'}
              />
            </g>
          );
        }),
      )}
    </ZIndexLayer>
  );
}
