import {
  columnLabels,
  figure,
  formatValue,
  greatest,
  seriesClass,
  ticksTo,
  WIDTH,
  type Captioned,
} from './chart';
import { markup, type Markup } from './markup';

export interface Point {
  value: number;
  /** The ends of its interval. */
  low?: number;
  high?: number;
  /** Drawn hollow, as for a period that is not complete. */
  partial?: boolean;
  /** Not joined to its neighbours. */
  apart?: boolean;
}

export interface LineChart extends Captioned {
  xAxis: string;
  yAxis: string;
  /** The steps along the x axis, evenly spaced. */
  labels: string[];
  /** A point for each label. Null is a gap in the line, not a zero. */
  series: { name: string; points: (Point | null)[] }[];
}

interface Placed extends Point {
  index: number;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [68, WIDTH - 24, 10, 250];
const MOST_DOTS = 60;

/** The stretches of a line between its gaps. */
function stretches(points: (Point | null)[]): Placed[][] {
  const found: Placed[][] = [];
  points.forEach((point, index) => {
    if (!point) return;
    if (!points[index - 1] || points[index - 1]?.apart || point.apart) found.push([]);
    found[found.length - 1].push({ ...point, index });
  });
  return found;
}

export function lineChart(chart: LineChart): Markup {
  const { xAxis, yAxis, labels, series } = chart;
  const ticks = ticksTo(greatest(series.flatMap(({ points }) => points.map((p) => p?.high ?? p?.value))));
  const x = (index: number): number => LEFT + ((RIGHT - LEFT) * (index + 0.5)) / labels.length;
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * value) / greatest(ticks);
  const through = (points: Placed[], part: 'value' | 'low' | 'high'): Markup[] =>
    points.map((point) => markup`${x(point.index)},${y(point[part] ?? point.value)} `);

  function draw(name: string, points: Placed[]): Markup {
    const isAlone = points.length === 1;
    const interval =
      points.some(({ high }) => high !== undefined) &&
      markup`<polygon class="${isAlone ? 'whisker' : 'band'}" points="${through(points, 'high')}${through(points.toReversed(), 'low')}"/>`;
    const dots = points
      .filter(({ partial }) => partial || isAlone || labels.length <= MOST_DOTS)
      .map(
        ({ index, value, partial }) =>
          markup`<circle${partial && markup` class="partial"`} cx="${x(index)}" cy="${y(value)}" r="2.5"><title>${name}, ${labels[index]}: ${formatValue(value)}</title></circle>`,
      );
    return markup`${interval}<polyline points="${through(points, 'value')}"/>${dots}`;
  }

  const marks = [
    ticks.map(
      (tick) => markup`<path class="grid" d="M${LEFT} ${y(tick)}H${RIGHT}"/>
<text x="${LEFT - 8}" y="${y(tick)}" text-anchor="end">${formatValue(tick)}</text>`,
    ),
    columnLabels(labels, x, BOTTOM + 14),
    markup`<text x="${(LEFT + RIGHT) / 2}" y="${BOTTOM + 34}" text-anchor="middle">${xAxis}</text>
<text transform="translate(8 ${(TOP + BOTTOM) / 2}) rotate(-90)" text-anchor="middle">${yAxis}</text>`,
    series.map(
      ({ name, points }, i) =>
        markup`<g class="${seriesClass(i)}">${stretches(points).map((some) => draw(name, some))}</g>`,
    ),
  ];
  return figure(chart, BOTTOM + 44, marks, series.length > 1 ? series.map(({ name }) => name) : []);
}
