import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';

export interface Column<Row> {
  id: string;
  header: ReactNode;
  /** Explains the column on hover. */
  hint?: string;
  /** A CSS grid track. */
  width: string;
  className?: string;
  cell: (row: Row, index: number) => ReactNode;
}

interface Props<Row> {
  label: string;
  describedBy?: string;
  className?: string;
  columns: Column<Row>[];
  count: number;
  /** Undefined while the row's page is on its way. */
  rowAt: (index: number) => Row | undefined;
  headerHeight?: number;
  /** How many rows to keep in view below the selected one. */
  lookAhead?: number;
  /** -1 for none. */
  selected: number;
  /** Names the selected row where rows can move: the view follows a new choice, but not a row that moves. */
  selectedId?: string;
  /** `column` is given where a cell was clicked. */
  onSelect: (index: number, column?: number) => void;
  /** Hears keys that the grid has no use for, and gives true for one that it took. */
  onKey?: (key: string) => boolean;
  onVisible?: (first: number, last: number) => void;
}

const ROW_HEIGHT = 26;

/** A table of any length that draws only the rows in view. It is one tab stop, and arrows move through it. */
export function VirtualGrid<Row>(props: Props<Row>): ReactNode {
  const { columns, count, rowAt, selected, onSelect, onKey, onVisible, headerHeight = 28 } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: headerHeight,
    scrollPaddingStart: headerHeight,
    scrollPaddingEnd: (props.lookAhead ?? 0) * ROW_HEIGHT,
    overscan: 8,
  });
  const items = virtualizer.getVirtualItems();
  const first = items.at(0)?.index ?? 0;
  const last = items.at(-1)?.index ?? 0;

  useEffect(() => onVisible?.(first, last), [onVisible, first, last]);
  const reveal = useEffectEvent(() => selected >= 0 && virtualizer.scrollToIndex(selected));
  const choice = props.selectedId ?? selected;
  useEffect(() => void reveal(), [choice]);
  // Where the arrows start from if the selected row has left the list.
  const [place, setPlace] = useState(selected);
  if (selected >= 0 && selected !== place) setPlace(selected);

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey || count === 0) return;
    const page = Math.max(1, Math.floor((event.currentTarget.clientHeight - headerHeight) / ROW_HEIGHT) - 1);
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -count,
      End: count,
    };
    if (event.key in moves) onSelect(Math.max(0, Math.min(count - 1, place + moves[event.key])));
    else if (!onKey?.(event.key)) return;
    event.preventDefault();
  }

  const gridTemplateColumns = columns.map(({ width }) => width).join(' ');
  return (
    <div
      ref={scroller}
      className={`grid ${props.className ?? ''}`}
      role="grid"
      tabIndex={0}
      aria-label={props.label}
      aria-describedby={props.describedBy}
      aria-rowcount={count + 1}
      aria-activedescendant={
        count > 0 && selected >= first && selected <= last ? `${id}-${selected}` : undefined
      }
      onKeyDown={onKeyDown}
    >
      <div
        role="row"
        aria-rowindex={1}
        className="grid-header"
        style={{ gridTemplateColumns, height: headerHeight }}
      >
        {columns.map((column) => (
          <div key={column.id} role="columnheader" className={column.className} title={column.hint}>
            {column.header}
          </div>
        ))}
      </div>
      <div role="rowgroup" className="grid-body" style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rowAt(index);
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              role="row"
              aria-rowindex={index + 2}
              aria-selected={index === selected}
              className="grid-row"
              style={{ gridTemplateColumns, height: ROW_HEIGHT, top: start - headerHeight }}
            >
              {columns.map((column, columnIndex) => (
                <div
                  key={column.id}
                  role="gridcell"
                  className={column.className}
                  onClick={() => onSelect(index, columnIndex)}
                >
                  {row !== undefined && column.cell(row, index)}
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}
