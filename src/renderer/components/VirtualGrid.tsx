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
import { useLongScroll } from './useLongScroll';

const OVERSCAN = 8;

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
  const [view, setView] = useState({ top: 0, height: 0 });
  const { excess, shift, scrollTo } = useLongScroll(scroller, headerHeight + count * rowHeight, (next) =>
    // The rows drawn beyond the view cover a move of less than a row.
    setView((was) => (was.height === next.height && Math.abs(was.top - next.top) < rowHeight ? was : next)),
  );
  const end = Math.min(count, Math.ceil((view.top + view.height) / rowHeight) + OVERSCAN);
  const first = Math.max(0, Math.min(Math.floor(view.top / rowHeight), end) - OVERSCAN);
  const last = Math.max(0, end - 1);

  useEffect(() => onVisible?.(first, last), [onVisible, first, last]);
  const reveal = useEffectEvent(() => {
    const bottom = headerHeight + (selected + 1 + (props.lookAhead ?? 0)) * rowHeight;
    if (selected >= 0)
      scrollTo(({ top, height }) => Math.min(selected * rowHeight, Math.max(top, bottom - height)));
  });
  const choice = props.selectedId ?? selected;
  useLayoutEffect(() => reveal(), [choice]);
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
      <div role="rowgroup" className="grid-body" style={{ height: count * rowHeight - excess }}>
        {Array.from({ length: end - first }, (_, i) => {
          const index = first + i;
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
              style={{ gridTemplateColumns, height: rowHeight, top: index * rowHeight - shift }}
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
