import type { RowRange } from '../../../contract/browsing';
import type { Picking } from '../../components/VirtualGrid';

/** Rows of a list, by their places in it. They are kept as ranges, so a million cost no more than two. */
export class Rows {
  /** In order, and not overlapping. */
  readonly ranges: RowRange[];
  readonly size: number;

  private constructor(ranges: RowRange[]) {
    this.ranges = ranges.filter(([first, last]) => first <= last).sort(([a], [b]) => a - b);
    this.size = this.ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  }

  static between(one: number, other: number): Rows {
    return new Rows([[Math.min(one, other), Math.max(one, other)]]);
  }

  has(row: number): boolean {
    return this.ranges.some(([first, last]) => first <= row && row <= last);
  }

  toggled(row: number): Rows {
    if (!this.has(row)) return new Rows([...this.ranges, [row, row]]);
    return new Rows(
      this.ranges.flatMap(([first, last]): RowRange[] => [
        [first, Math.min(last, row - 1)],
        [Math.max(first, row + 1), last],
      ]),
    );
  }

  *[Symbol.iterator](): Generator<number> {
    for (const [first, last] of this.ranges) for (let row = first; row <= last; row++) yield row;
  }
}

export interface RowChoice {
  /** The row that is being read. */
  current: number;
  /** Where a range starts. */
  anchor: number;
  rows: Rows;
}

export const only = (row: number): RowChoice => ({ current: row, anchor: row, rows: Rows.between(row, row) });

export function pick(choice: RowChoice, row: number, how: Picking): RowChoice {
  if (how === 'move') return { ...choice, current: row };
  if (how === 'extend') return { ...choice, current: row, rows: Rows.between(choice.anchor, row) };
  return { current: row, anchor: row, rows: choice.rows.toggled(row) };
}
