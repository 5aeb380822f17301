import {
  figure,
  formatValue,
  greatest,
  roomFor,
  rowLabel,
  seriesClass,
  ticksTo,
  WIDTH,
  type Captioned,
} from './chart';
import { markup, type Markup } from './markup';

export interface BarChart extends Captioned {
  /** What the bars' length measures. */
  axis: string;
  series: string[];
  /** A value for each series. */
  rows: { label: string; values: number[] }[];
}

const BAR = 8;
const GAP = 7;
const RIGHT = WIDTH - 44;

/** Horizontal bars from zero, with the series of a row one under another. */
export function barChart(chart: BarChart): Markup {
  const { axis, series, rows } = chart;
  const left = roomFor(rows.map(({ label }) => label));
  const ticks = ticksTo(greatest(rows.flatMap(({ values }) => values)));
  const x = (value: number): number => left + ((RIGHT - left) * value) / greatest(ticks);
  const thickness = series.length > 1 ? BAR : 1.5 * BAR;
  const pitch = series.length * thickness + GAP;
  const bottom = rows.length * pitch + GAP;

  const grid = ticks.map(
    (tick) => markup`<path class="grid" d="M${x(tick)} 0V${bottom}"/>
<text x="${x(tick)}" y="${bottom + 12}" text-anchor="middle">${formatValue(tick)}</text>`,
  );
  const bars = rows.map(({ label, values }, row) => {
    const top = GAP + row * pitch;
    return [
      rowLabel(label, left, top + (pitch - GAP) / 2),
      values.map(
        (value, i) =>
          markup`<rect class="${seriesClass(i)}" x="${left}" y="${top + i * thickness}" width="${x(value) - left}" height="${thickness - 1}"><title>${series[i]}: ${formatValue(value)}</title></rect>`,
      ),
    ];
  });
  const title = markup`<text x="${(left + RIGHT) / 2}" y="${bottom + 32}" text-anchor="middle">${axis}</text>`;
  return figure(chart, bottom + 42, [grid, bars, title], series.length > 1 ? series : []);
}
