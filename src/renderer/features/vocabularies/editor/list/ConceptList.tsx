import {
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { ActionMenu } from '../../../../components/ActionMenu';
import { useLongScroll } from '../../../../components/useLongScroll';
import { actionsFor } from '../actions';
import { useDesk } from '../desk';
import { useStore } from '../store';
import { DragMarks } from './DragMarks';
import { EmptyList } from './EmptyList';
import { NameBox, slotOf } from './NameBox';
import { indentAt, RowContent } from './RowContent';
import { keyOf, type Layout, type Row } from './sources';
import { useListKeys } from './useListKeys';
import { useRowDrag } from './useRowDrag';
import { firstInView, ROW_HEIGHT, rowsInView } from './viewport';

const NAMES: Record<Layout, string> = {
  tree: 'Concepts',
  alphabetical: 'Concepts in alphabetical order',
  groups: 'Schemes and collections',
  search: 'Search results',
};
const OVERSCAN = 12;

/** Draws the rows in view. It is one tab stop, and its keys move a cursor through it. */
export function ConceptList({ onSearch }: { onSearch: () => void }): ReactNode {
  const desk = useDesk();
  const { outline, namer, mover } = desk;
  const state = useStore(outline, (whole) => whole);
  const { total, offset, rows, cursor, chosen, scrolls } = state;
  const layout = state.layout ?? 'tree';
  const naming = useStore(namer, (now) => now.naming);
  const held = useStore(mover, (now) => now.held);
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const menuAnchor = useRef<HTMLDivElement>(null);
  const [menuAt, setMenuAt] = useState<{ left: number; top: number } | null>(null);
  const [drag, beginDrag] = useRowDrag(scroller);
  const onKeyDown = useListKeys(onSearch);

  const length = (total + 1) * ROW_HEIGHT;
  const { excess, shift, scrollTo } = useLongScroll(scroller, length, (view) => outline.scrolled(view));
  const obey = useEffectEvent(() => scrollTo(() => state.top));
  useLayoutEffect(() => obey(), [outline, scrolls]);
  useLayoutEffect(() => {
    outline.attach(list.current);
    return () => {
      namer.finish();
      outline.attach(null);
    };
  }, [outline, namer]);

  function onPointerDown(event: PointerEvent, row: Row): void {
    namer.finish();
    outline.set({ refusal: null });
    const isChosen = chosen.has(row.uri);
    if (event.button !== 0) return outline.point(row, isChosen && chosen.size > 1 ? 'keep' : 'only');
    if ((event.target as Element).closest('.twisty') && row.children)
      return outline.inTurn(() => outline.setOpen(row, !row.expanded));
    const choosing = event.shiftKey ? 'range' : event.ctrlKey || event.metaKey ? 'toggle' : 'only';
    // A press on a selected row, or with Ctrl, may be the start of a drag, so the click decides.
    const waits = choosing === 'toggle' || (choosing === 'only' && isChosen && chosen.size > 1);
    if (!waits) outline.point(row, choosing);
    const dragged = isChosen && chosen.size > 1 ? [...chosen.values()] : [row];
    beginDrag(event, dragged, () => waits && outline.point(row, choosing));
  }

  function onDoubleClick(event: MouseEvent, row: Row): void {
    if ((event.target as Element).closest('.twisty') || event.ctrlKey || event.metaKey) return;
    if (layout === 'search') outline.reveal(row.uri);
    else namer.begin('rename');
  }

  function openMenu(at: { left: number; top: number } | null): void {
    const box = document.getElementById(`${id}-${cursor?.index}`) ?? scroller.current;
    const { left = 0, top = 0 } = box?.getBoundingClientRect() ?? {};
    outline.inTurn(() => setMenuAt(at ?? { left: left + 48, top: top + ROW_HEIGHT }));
  }

  const isTree = layout === 'tree';
  const gap = naming && naming !== 'rename' ? slotOf(naming, cursor).index : Infinity;
  const first = Math.max(offset, firstInView(state) - OVERSCAN);
  const drawn = rows.slice(
    first - offset,
    Math.max(0, firstInView(state) + rowsInView(state) + OVERSCAN - offset),
  );
  const dimmed = new Set((drag?.rows ?? (held?.adds ? null : held?.rows))?.map(({ uri }) => uri));
  const hasCursor = cursor && cursor.index >= first && cursor.index < first + drawn.length;

  return (
    <div className="concept-list" data-layout={layout} data-dragging={drag ? true : undefined}>
      <div ref={scroller} className="concept-scroller" tabIndex={-1}>
        <div
          ref={list}
          role={isTree ? 'tree' : 'listbox'}
          tabIndex={0}
          aria-label={NAMES[layout]}
          aria-multiselectable
          aria-activedescendant={hasCursor ? `${id}-${cursor.index}` : undefined}
          style={{ height: length - excess }}
          onKeyDown={(event) => {
            if (event.key !== 'ContextMenu' && !(event.key === 'F10' && event.shiftKey))
              return onKeyDown(event);
            event.preventDefault();
            openMenu(null);
          }}
          onContextMenu={(event) => {
            event.preventDefault();
            openMenu(event.button < 0 ? null : { left: event.clientX, top: event.clientY });
          }}
        >
          {drawn.map((row, i) => {
            const index = first + i;
            const choice = chosen.get(row.uri);
            const isSelected = choice !== undefined && keyOf(choice.path) === keyOf(row.path);
            return (
              <div
                key={keyOf(row.path) + (row.entry?.language ?? '')}
                id={`${id}-${index}`}
                role={isTree ? 'treeitem' : 'option'}
                className="concept-row"
                aria-selected={isSelected}
                aria-level={isTree ? row.path.length : undefined}
                aria-expanded={row.children ? row.expanded : undefined}
                aria-posinset={(row.position ?? index) + 1}
                aria-setsize={row.siblings ?? total}
                data-cursor={index === cursor?.index || undefined}
                data-twin={(choice && !isSelected) || undefined}
                data-dimmed={dimmed.has(row.uri) || undefined}
                data-target={drag?.target === row || undefined}
                style={{
                  top: (index + Number(index >= gap)) * ROW_HEIGHT - shift,
                  paddingLeft: isTree ? indentAt(row.path.length - 1) : undefined,
                }}
                onPointerDown={(event) => onPointerDown(event, row)}
                onDoubleClick={(event) => onDoubleClick(event, row)}
              >
                <RowContent row={row} layout={layout} isByNotation={state.filter.order === 'notation'} />
              </div>
            );
          })}
        </div>
        {naming && <NameBox naming={naming} cursor={cursor} shift={shift} />}
      </div>
      {state.layout && total === 0 && !naming && <EmptyList />}
      {state.isSlow && <progress aria-label="Reading the concepts" />}
      {drag && <DragMarks drag={drag} />}
      <div ref={menuAnchor} className="menu-anchor" style={menuAt ?? undefined} />
      {menuAt && (
        <ActionMenu
          label="Actions"
          sections={actionsFor([...chosen.values()], desk)}
          triggerRef={menuAnchor}
          placement="bottom start"
          isOpen
          onOpenChange={() => setMenuAt(null)}
        />
      )}
    </div>
  );
}
