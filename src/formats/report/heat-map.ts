import {
  columnLabels,
  figure,
  formatValue,
  greatest,
  roomFor,
  rowLabel,
  WIDTH,
  type Captioned,
} from './chart';
import { markup, type Markup } from './markup';

export interface HeatMap extends Captioned {
  columns: string[];
  /** A value for each column. Null is a gap, and is drawn as a dash. */
  rows: { label: string; values: (number | null)[] }[];
  /** What the darkest shade stands for: the greatest value of each row, or of them all. */
  scale: 'row' | 'all';
}

const ROW = 17;
const TOP = 22;
const PALEST = 0.05;
const KEY_STEPS = [0, 0.25, 0.5, 0.75, 1];

const opacity = (share: number): number => PALEST + (1 - PALEST) * share;

export function heatMap(chart: HeatMap): Markup {
  const { columns, rows, scale } = chart;
  const left = roomFor(rows.map(({ label }) => label));
  const width = (WIDTH - 24 - left) / columns.length;
  const x = (column: number): number => left + column * width;
  const overall = greatest(rows.map(({ values }) => greatest(values)));

  const cells = rows.map(({ label, values }, row) => {
    const y = TOP + row * ROW;
    const most = (scale === 'row' ? greatest(values) : overall) || 1;
    return [
      rowLabel(label, left, y + ROW / 2),
      values.map((value, i) =>
        value === null
          ? markup`<path class="gap" d="M${x(i + 0.35)} ${y + ROW / 2}H${x(i + 0.65)}"/>`
          : markup`<rect class="s1" x="${x(i)}" y="${y}" width="${width > 6 ? width - 1 : width}" height="${ROW - 1}" opacity="${opacity(value / most)}"><title>${columns[i]}: ${formatValue(value)}</title></rect>`,
      ),
    ];
  });
  const y = TOP + rows.length * ROW + 18;
  const key = markup`<text x="${left}" y="${y}">0</text>${KEY_STEPS.map(
    (share, i) =>
      markup`<rect class="s1" x="${left + 14 + i * 21}" y="${y - 5}" width="20" height="10" opacity="${opacity(share)}"/>`,
  )}<text x="${left + 126}" y="${y}">${scale === 'row' ? 'the highest in its row' : formatValue(overall)}</text>`;
  return figure(chart, y + 12, [columnLabels(columns, (i) => x(i + 0.5), TOP - 10), cells, key]);
}
