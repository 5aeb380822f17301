import type { Picking } from '../../components/VirtualGrid';

/** Rows of a list, by their places in it. */
export interface RowChoice {
  /** The row that is being read. */
  current: number;
  /** Where a range starts. */
  anchor: number;
  rows: ReadonlySet<number>;
}

export const only = (row: number): RowChoice => ({ current: row, anchor: row, rows: new Set([row]) });

export const range = (from: number, to: number): Set<number> =>
  new Set(Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step));

export function pick(choice: RowChoice, row: number, how: Picking): RowChoice {
  if (how === 'move') return { ...choice, current: row };
  if (how === 'extend') return { ...choice, current: row, rows: range(choice.anchor, row) };
  const rows = new Set(choice.rows);
  if (!rows.delete(row)) rows.add(row);
  return { current: row, anchor: row, rows };
}
