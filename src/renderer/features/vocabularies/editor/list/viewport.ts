import type { Viewport } from '../../../../components/useLongScroll';
import { LARGEST_PAGE, type Row, type Source } from './sources';

export const ROW_HEIGHT = 26;
/** Rows held on each side of those in view, and how few of them may be left before more are fetched. */
const MARGIN = 60;
const LEAST_MARGIN = 20;

/** The part of a list that the window holds. */
export interface Stretch {
  total: number;
  offset: number;
  rows: Row[];
}

export const firstInView = ({ top }: Viewport): number => Math.floor(top / ROW_HEIGHT);
export const rowsInView = ({ height }: Viewport): number => Math.ceil(height / ROW_HEIGHT) + 1;

/** The nearest `top` that shows the whole row, and `spare` rows after it. */
export const topShowing = ({ top, height }: Viewport, row: number, spare = 0): number =>
  Math.min(row * ROW_HEIGHT, Math.max(top, (row + 1 + spare) * ROW_HEIGHT - height));

export function covers({ total, offset, rows }: Stretch, viewport: Viewport): boolean {
  const first = firstInView(viewport);
  const end = Math.min(total, first + rowsInView(viewport) + LEAST_MARGIN);
  return offset <= Math.max(0, first - LEAST_MARGIN) && end <= offset + rows.length;
}

/** The rows around a viewport, and its `top` once that is brought within the list. */
export async function stretchAt(
  source: Source,
  { top, height }: Viewport,
): Promise<Stretch & { top: number }> {
  const viewport = { top: Math.max(0, top), height };
  const offset = Math.max(0, firstInView(viewport) - MARGIN);
  const stretch = { offset, ...(await source.page(offset, rowsInView(viewport) + 2 * MARGIN)) };
  // The list ends in one blank row, where a new name can be typed.
  const lowest = { top: Math.max(0, (stretch.total + 1) * ROW_HEIGHT - height), height };
  if (viewport.top <= lowest.top) return { ...stretch, top: viewport.top };
  return covers(stretch, lowest) ? { ...stretch, top: lowest.top } : stretchAt(source, lowest);
}

/** From those held where they are, and otherwise from the source. */
export async function rowsBetween(
  source: Source,
  { offset, rows }: Stretch,
  first: number,
  end: number,
): Promise<Row[]> {
  if (first >= offset && end <= offset + rows.length) return rows.slice(first - offset, end - offset);
  const fetched: Row[] = [];
  for (let at = first; at < end; at += LARGEST_PAGE)
    fetched.push(...(await source.page(at, Math.min(LARGEST_PAGE, end - at))).rows);
  return fetched;
}
