import { useEffect, useRef, useState, type PointerEvent as ReactPointerEvent, type RefObject } from 'react';
import { useDesk } from '../desk';
import type { Load } from './mover';
import { keyOf, type Row } from './sources';
import { ROW_HEIGHT } from './viewport';

export interface Drag extends Load {
  x: number;
  y: number;
  target: Row | 'top' | null;
}

const LEAST_PIXELS = 5;
const OPENING_MS = 700;
/** The list scrolls while the pointer is this near its top or bottom. */
const EDGE_PIXELS = 24;

/**
 * Drags rows by pointer events, since the browser's own dragging ends badly once the row that began
 * it has scrolled out of the page. `onClick` is called where the pointer is let go without a drag.
 */
export function useRowDrag(
  scroller: RefObject<HTMLElement | null>,
): [Drag | null, (event: ReactPointerEvent, rows: Row[], onClick: () => void) => void] {
  const { outline, mover } = useDesk();
  const [drag, setDrag] = useState<Drag | null>(null);
  const listening = useRef<AbortController>(null);
  useEffect(() => () => listening.current?.abort(), []);

  function targetAt(x: number, y: number, rows: Row[]): Drag['target'] {
    const element = document.elementFromPoint(x, y);
    if (element?.closest('.top-drop')) return 'top';
    const list = scroller.current;
    if (!list?.contains(element)) return null;
    const { offset, total, top } = outline.state;
    const index = Math.floor((y - list.getBoundingClientRect().top + top) / ROW_HEIGHT);
    const row: Row | undefined = outline.state.rows[index - offset];
    if (index >= total) return 'top';
    return row && !rows.some(({ uri }) => uri === row.uri) ? row : null;
  }

  function begin(start: ReactPointerEvent, rows: Row[], onClick: () => void): void {
    listening.current?.abort();
    const controller = (listening.current = new AbortController());
    const options = { signal: controller.signal, capture: true };
    const canDrag = outline.state.layout === 'tree';
    let now: Drag | null = null;
    let hover = { key: '', since: 0 };

    const update = (x: number, y: number, adds: boolean): void =>
      setDrag((now = { rows, x, y, adds, target: targetAt(x, y, rows) }));
    const addsParent = (event: PointerEvent | KeyboardEvent): boolean => event.ctrlKey || event.altKey;
    const end = (): void => {
      controller.abort();
      setDrag(null);
    };

    function tick(time: number): void {
      const list = scroller.current;
      if (!now || !list || controller.signal.aborted) return;
      const { top, bottom, left, right } = list.getBoundingClientRect();
      const past = Math.max(0, now.y - bottom + EDGE_PIXELS) - Math.max(0, top + EDGE_PIXELS - now.y);
      if (now.x > left && now.x < right && now.y < bottom) list.scrollTop += past / 2;
      if (targetAt(now.x, now.y, rows) !== now.target) update(now.x, now.y, now.adds);
      const row = now.target === 'top' ? null : now.target;
      const key = keyOf(row?.path ?? []);
      if (key !== hover.key) hover = { key, since: time };
      else if (row?.children && !row.expanded && time - hover.since > OPENING_MS) {
        hover.since = Infinity;
        outline.inTurn(() => outline.setOpen(row, true));
      }
      requestAnimationFrame(tick);
    }

    function onMove(event: PointerEvent): void {
      const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (!canDrag || (!now && distance < LEAST_PIXELS)) return;
      if (!now) requestAnimationFrame(tick);
      update(event.clientX, event.clientY, addsParent(event));
    }

    function onUp(event: PointerEvent): void {
      end();
      if (!now) return onClick();
      const { target } = now;
      const load = { rows, adds: addsParent(event) };
      if (target) outline.inTurn(() => mover.drop(load, target === 'top' ? null : target));
    }

    function onKey(event: KeyboardEvent): void {
      if (!now) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.key === 'Escape') end();
      else update(now.x, now.y, addsParent(event));
    }

    window.addEventListener('pointermove', onMove, options);
    window.addEventListener('pointerup', onUp, options);
    window.addEventListener('pointercancel', end, options);
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('keyup', onKey, options);
  }

  return [drag, begin];
}
