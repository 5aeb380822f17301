import { markup, type Content, type Markup } from './markup';

/** Charts are drawn this wide, and scaled to the page. */
export const WIDTH = 720;

const SERIES_COLOURS = 6;
/** Nothing here can measure text, so this is a generous width for a character. */
const CHARACTER = 6.6;
const WIDEST_LABELS = 230;

export interface Captioned {
  /** Says what the chart shows, under it and to screen readers. */
  caption: string;
}

export const formatValue = (value: number): string =>
  value.toLocaleString(
    'en',
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

/** The class that gives a mark its colour. After the colours run out, lines are dashed. */
export const seriesClass = (index: number): string =>
  `s${(index % SERIES_COLOURS) + 1}${index < SERIES_COLOURS ? '' : ' dashed'}`;

export const greatest = (values: (number | null | undefined)[]): number =>
  values.reduce<number>((most, value) => Math.max(most, value ?? 0), 0);

/** Round values from 0 to at least `most`. */
export function ticksTo(most: number): number[] {
  if (!(most > 0)) return [0, 1];
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const step = power * ([1, 2, 5].find((multiple) => most / (multiple * power) <= 6) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, i) => i * step);
}

export const roomFor = (labels: string[]): number =>
  Math.min(WIDEST_LABELS, greatest(labels.map(({ length }) => length)) * CHARACTER) + 12;

/** A row's name, which ends at `x` and is cut short where `roomFor` could not make room. */
export function rowLabel(label: string, x: number, y: number): Markup {
  const characters = [...label];
  const most = Math.floor(WIDEST_LABELS / CHARACTER);
  const shown = characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : label;
  return markup`<text class="name" x="${x - 8}" y="${y}" text-anchor="end"><title>${label}</title>${shown}</text>`;
}

/** As many of the labels as fit side by side, each centred on `xOf` its index. */
export function columnLabels(labels: string[], xOf: (index: number) => number, y: number): Content {
  const every = labels.length > 1 ? Math.ceil(roomFor(labels) / (xOf(1) - xOf(0))) : 1;
  return labels.map(
    (label, i) =>
      i % every === 0 && markup`<text x="${xOf(i)}" y="${y}" text-anchor="middle">${label}</text>`,
  );
}

export function figure(
  { caption }: Captioned,
  height: number,
  marks: Content,
  legend: string[] = [],
): Markup {
  const keys = legend.map(
    (name, i) => markup`<li><span class="${seriesClass(i)}"></span><bdi>${name}</bdi></li>`,
  );
  return markup`<figure>${keys.length > 0 && markup`<ul class="legend">${keys}</ul>`}
<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${caption}">${marks}</svg>
<figcaption>${caption}</figcaption></figure>\n`;
}
