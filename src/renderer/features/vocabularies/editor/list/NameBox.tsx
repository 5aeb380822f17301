import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useDesk } from '../desk';
import { useStore } from '../store';
import { nameOf, type Naming } from './namer';
import type { Cursor } from './outline';
import { indentAt } from './RowContent';
import { ROW_HEIGHT } from './viewport';

const PROMPTS: Record<Naming, string> = {
  rename: 'New name',
  sibling: 'New concept',
  child: 'New concept',
  top: 'New concept',
  scheme: 'New scheme',
  collection: 'New collection',
  'ordered-collection': 'New ordered collection',
};

/** The row that the box stands on, and how deep. */
export function slotOf(naming: Naming, cursor: Cursor | null): { index: number; depth: number } {
  if (!cursor || !['rename', 'sibling', 'child'].includes(naming)) return { index: 0, depth: 0 };
  const { index, row } = cursor;
  const depth = row.siblings ? row.path.length - 1 : 0;
  if (naming === 'child') return { index: index + 1, depth: depth + 1 };
  // Below an open row it would look like a parent of that row's children.
  return { index: naming === 'rename' || row.expanded ? index : index + 1, depth };
}

interface Props {
  naming: Naming;
  cursor: Cursor | null;
  shift: number;
}

export function NameBox({ naming, cursor, shift }: Props): ReactNode {
  const { namer, outline } = useDesk();
  const text = useStore(namer, (state) => state.text);
  const box = useRef<HTMLInputElement>(null);
  const { index, depth } = slotOf(naming, cursor);
  const original = naming === 'rename' && cursor ? nameOf(cursor.row) : '';

  useLayoutEffect(() => {
    box.current?.focus({ preventScroll: true });
    if (namer.state.text === null) box.current?.select();
  }, [namer, naming, original]);
  useEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), [index]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    outline.set({ refusal: null });
    if (event.key === 'Enter') namer.enter();
    else if (event.key === 'Escape') {
      namer.cancel();
      outline.focus();
    } else if (event.key === 'Tab' && (naming === 'sibling' || naming === 'child'))
      namer.shift(event.shiftKey ? 'out' : 'in');
    else return;
    event.preventDefault();
  }

  return (
    <div className="name-box" style={{ top: index * ROW_HEIGHT - shift, paddingLeft: indentAt(depth) }}>
      <input
        ref={box}
        type="text"
        dir="auto"
        aria-label={PROMPTS[naming]}
        placeholder={PROMPTS[naming]}
        value={text ?? original}
        onChange={(event) => namer.set({ text: event.target.value })}
        onKeyDown={onKeyDown}
        onPaste={(event) => {
          const lines = event.clipboardData.getData('text/plain').trim();
          if (naming === 'rename' || text || !lines.includes('\n')) return;
          event.preventDefault();
          namer.enter(lines);
        }}
        // An empty box stays open while a name is fetched from another window.
        onBlur={({ target }) => (text || document.activeElement !== target) && namer.finish()}
      />
    </div>
  );
}
