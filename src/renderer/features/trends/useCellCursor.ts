import { useEffect, useId, type HTMLAttributes, type KeyboardEvent } from 'react';

type Attributes = Pick<
  HTMLAttributes<Element>,
  'id' | 'role' | 'tabIndex' | 'onClick' | 'onKeyDown' | 'aria-selected' | 'aria-activedescendant'
>;

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Cells {
  /** How many rows each column has. The arrow keys pass over a column with none. */
  heights: number[];
  /** -1 where the chosen term or period is not in view. */
  row: number;
  column: number;
  onMove: (row: number, column: number) => void;
}

/** Makes a grid one tab stop, whose chosen cell follows the arrow keys. */
export function useCellCursor({ heights, row, column, onMove }: Cells): {
  grid: Attributes;
  cell: (row: number, column: number) => Attributes;
} {
  const id = useId();
  const active = row >= 0 && column >= 0 ? `${id}-${row}-${column}` : undefined;
  useEffect(() => {
    if (active) document.getElementById(active)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [active]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    let to = active ? column + step[1] : heights[column] > 0 ? column : heights.findLastIndex(Boolean);
    while (heights[to] === 0) to += step[1];
    if (heights[to]) onMove(active ? Math.max(0, Math.min(heights[to] - 1, row + step[0])) : 0, to);
  }

  return {
    grid: { role: 'grid', tabIndex: 0, 'aria-activedescendant': active, onKeyDown },
    cell: (r, c) => ({
      id: `${id}-${r}-${c}`,
      role: 'gridcell',
      'aria-selected': r === row && c === column,
      onClick: () => onMove(r, c),
    }),
  };
}
