import { extend, isRightToLeft, type Line, sharesBaseline } from './lines';

/** In ems. Narrower lines may be a table's cells, which are read across. */
const PROSE_WIDTH = 11;
/** The lines of prose that must stand side by side. */
const FEWEST_LINES = 3;
/** Bounds the search on a page that is a map or a poster. */
const MOST_LINES = 2000;

/** A page's lines in the order of reading, whatever the order in which they were drawn. */
export function inReadingOrder(lines: Line[]): Line[] {
  const rows: Line[] = [];
  for (const line of arrange(lines)) {
    const row = rows.at(-1);
    if (row && sharesBaseline(row, line)) extend(row, line, true);
    else rows.push({ ...line });
  }
  return rows.map((row, index) => {
    if (!row.text.includes('\t')) return row;
    const isJustified = rows
      .slice(Math.max(index - 4, 0), index + 5)
      .some((other) => isFlushWith(row, other));
    return isJustified ? { ...row, text: row.text.replaceAll('\t', ' ') } : row;
  });
}

/** A line whose wide gaps only stretch it to the margins of the prose around it is no table's row. */
const isFlushWith = (row: Line, other: Line): boolean =>
  !other.text.includes('\t') &&
  Math.abs(row.right - other.right) < 0.2 * row.size &&
  Math.abs(row.left - other.left) < 3 * row.size;

function arrange(lines: Line[]): Line[] {
  const gutter = lines.length > MOST_LINES ? undefined : findGutter(lines);
  if (gutter === undefined) return topDown(lines);

  // A line across the gutter, such as a title, ends the columns above it. One with a neighbour has only overflowed.
  const crosses = ({ left, right }: Line): boolean => left < gutter && right > gutter;
  const hasNeighbour = (line: Line): boolean =>
    lines.some((other) => !crosses(other) && isProse(other) && sharesBaseline(line, other));
  const dividers = lines.filter((line) => crosses(line) && !hasNeighbour(line)).sort((a, b) => a.y - b.y);
  const parts = Array.from({ length: dividers.length + 1 }, (): Line[][] => [[], [], []]);
  const isMirrored = lines.filter(({ text }) => isRightToLeft(text)).length > lines.length / 2;
  for (const line of lines) {
    const beside = dividers.findIndex((divider) => sharesBaseline(divider, line));
    const above = dividers.filter(({ y }) => y < line.y).length;
    const isLeft = line.left + line.right < 2 * gutter;
    if (beside >= 0) parts[beside][2].push(line);
    else parts[above][isLeft === isMirrored ? 1 : 0].push(line);
  }
  const within = (column: Line[]): Line[] =>
    column.length < lines.length ? arrange(column) : topDown(column);
  return parts.flatMap(([first, second, across]) => [...within(first), ...within(second), ...across]);
}

const isProse = ({ left, right, size }: Line): boolean => right - left >= PROSE_WIDTH * size;

/** The place that has the most prose side by side, just before a column's left edge. */
function findGutter(lines: Line[]): number | undefined {
  const prose = lines.filter(isProse);
  let best: number | undefined;
  let most = FEWEST_LINES - 1;
  for (const x of new Set(prose.map(({ left }) => Math.floor(left) - 2))) {
    const before = prose.filter(({ right }) => right <= x);
    const beside = prose.filter(
      ({ left, y, size }) => left >= x && before.some((other) => Math.abs(other.y - y) < size),
    );
    if (beside.length > most) [best, most] = [x, beside.length];
  }
  return best;
}

/** Keeps together what was drawn together, such as a table's cell or a formula, and orders those blocks by height. */
function topDown(lines: Line[]): Line[] {
  const blocks: Line[][] = [];
  lines.forEach((line, index) => {
    const drop = index > 0 ? (line.y - lines[index - 1].y) / line.size : Infinity;
    if (drop > 3 || drop < -0.9) blocks.push([]);
    blocks[blocks.length - 1].push(line);
  });
  return blocks.sort(([a], [b]) => Math.round(a.y) - Math.round(b.y)).flat();
}
