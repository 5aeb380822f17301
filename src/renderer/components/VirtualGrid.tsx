import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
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
  sort?: 'ascending' | 'descending';
  cell: (row: Row, index: number) => ReactNode;
}

/** With Shift a row extends the selection. With Ctrl or ⌘ a click toggles it, and an arrow only moves to it. */
export type Picking = 'extend' | 'toggle' | 'move';

interface Props<Row> {
  label: string;
  describedBy?: string;
  className?: string;
  columns: Column<Row>[];
  count: number;
  /** Undefined while the row's page is on its way. */
  rowAt: (index: number) => Row | undefined;
  headerHeight?: number;
  rowHeight?: number;
  /** How many rows to keep in view below the selected one. */
  lookAhead?: number;
  /** -1 for none. */
  selected: number;
  /** Names the selected row where rows can move: the view follows a new choice, but not a row that moves. */
  selectedId?: string;
  /** `column` is given where a cell was clicked. */
  onSelect: (index: number, column?: number) => void;
  /** Lets several rows be selected. `selected` is then the row that the arrows move from. */
  several?: {
    rows: Pick<Set<number>, 'has'>;
    onPick: (index: number, how: Picking) => void;
    onAll: () => void;
  };
  /** Hears keys that the grid has no use for, and gives true for one that it took. */
  onKey?: (key: string) => boolean;
  onVisible?: (first: number, last: number) => void;
}

/** A table of any length that draws only the rows in view. It is one tab stop, and arrows move through it. */
export function VirtualGrid<Row>(props: Props<Row>): ReactNode {
  const { columns, count, rowAt, selected, onSelect, onKey, onVisible, several } = props;
  const { headerHeight = 28, rowHeight = 26 } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- the React Compiler is not in use
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    scrollMargin: headerHeight,
    scrollPaddingStart: headerHeight,
    scrollPaddingEnd: (props.lookAhead ?? 0) * rowHeight,
    overscan: 8,
  });
  const items = virtualizer.getVirtualItems();
  const first = items.at(0)?.index ?? 0;
  const last = items.at(-1)?.index ?? 0;

  useLayoutEffect(() => virtualizer.measure(), [virtualizer, rowHeight]);
  useEffect(() => onVisible?.(first, last), [onVisible, first, last]);
  const reveal = useEffectEvent(() => selected >= 0 && virtualizer.scrollToIndex(selected));
  const choice = props.selectedId ?? selected;
  useEffect(() => void reveal(), [choice]);
  // Where the arrows start from if the selected row has left the list.
  const [place, setPlace] = useState(selected);
  if (selected >= 0 && selected !== place) setPlace(selected);

  function choose(index: number, event: KeyboardEvent | MouseEvent, column?: number): void {
    if (several && event.shiftKey) several.onPick(index, 'extend');
    else if (several && (event.ctrlKey || event.metaKey))
      several.onPick(index, 'key' in event ? 'move' : 'toggle');
    else onSelect(index, column);
  }

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    const isCommand = event.ctrlKey || event.metaKey;
    if ((isCommand && !several) || event.altKey || count === 0) return;
    const page = Math.max(1, Math.floor((event.currentTarget.clientHeight - headerHeight) / rowHeight) - 1);
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -count,
      End: count,
    };
    if (event.key in moves) choose(Math.max(0, Math.min(count - 1, place + moves[event.key])), event);
    else if (several && isCommand && event.key === 'a') several.onAll();
    else if (several && event.key === ' ' && event.target === event.currentTarget)
      several.onPick(place, 'toggle');
    else if (isCommand || !onKey?.(event.key)) return;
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
      aria-multiselectable={several && true}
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
          <div
            key={column.id}
            role="columnheader"
            className={column.className}
            title={column.hint}
            aria-sort={column.sort}
          >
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
              aria-selected={several ? several.rows.has(index) : index === selected}
              data-current={index === selected || undefined}
              className="grid-row"
              style={{ gridTemplateColumns, height: rowHeight, top: start - headerHeight }}
            >
              {columns.map((column, columnIndex) => (
                <div
                  key={column.id}
                  role="gridcell"
                  className={column.className}
                  onClick={(event) => choose(index, event, columnIndex)}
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
