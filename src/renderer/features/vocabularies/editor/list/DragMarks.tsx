import type { ReactNode } from 'react';
import { called } from '../marks';
import type { Drag } from './useRowDrag';

/** What a drop would do, and the place to drop for the top level. */
export function DragMarks({ drag: { rows, adds, target, x, y } }: { drag: Drag }): ReactNode {
  const place = target === 'top' ? ' to the top level' : target ? ` under “${target.label}”` : '';
  return (
    <>
      <div className="top-drop" data-target={target === 'top' || undefined}>
        Drop here for the top level
      </div>
      <div className="drag-label" style={{ left: x + 16, top: Math.min(y + 14, window.innerHeight - 84) }}>
        <span className="clip">
          {adds && target !== 'top' ? 'Also put' : 'Move'} {called(rows)}
          {place}
        </span>
        {!adds && target !== 'top' && <small>Hold Ctrl or Alt to add a further parent</small>}
      </div>
    </>
  );
}
