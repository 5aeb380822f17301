import { Redo2, Undo2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useCommands } from '../bridge/useCommands';
import { IconButton } from './Button';
import { isModalOpen } from './shortcuts';
import { isTyping } from './typing';
import { useWindowKeys } from './useWindowKeys';

export type Direction = 'undo' | 'redo';

export const REPLAYED = { undo: 'undone', redo: 'redone' } as const;

export const replayNotice = (direction: Direction, change: { description: string } | null): string =>
  change
    ? `${direction === 'undo' ? 'Undone' : 'Redone'}: ${change.description}.`
    : `There is nothing to ${direction}.`;

/** A dialog may show what an undo would take away. */
const isBusyElsewhere = (): boolean => isTyping() || isModalOpen();

function directionOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Direction | null {
  if (!(ctrlKey || metaKey) || altKey) return null;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key.toLowerCase() === 'y' ? 'redo' : null;
}

interface Props {
  /** What each would undo or redo. */
  undo?: string | null;
  redo?: string | null;
  onReplay: (direction: Direction) => void;
}

/** Undo and redo, from the buttons, the keys and the Edit menu. */
export function HistoryButtons({ undo, redo, onReplay }: Props): ReactNode {
  const buttons = useRef<HTMLDivElement>(null);
  // React Aria's `Tabs` mounts a second copy of its children off the page, which would undo a second step.
  const listens = (): boolean => Boolean(buttons.current?.isConnected) && !isBusyElsewhere();
  useCommands(({ name }) => (name === 'undo' || name === 'redo') && listens() && onReplay(name));
  useWindowKeys((event) => {
    const direction = directionOf(event);
    if (!direction || event.defaultPrevented || !listens()) return;
    event.preventDefault();
    onReplay(direction);
  });

  return (
    <div ref={buttons} className="row">
      <IconButton
        icon={Undo2}
        label={undo ? `Undo: ${undo}` : 'Undo'}
        isDisabled={!undo}
        onPress={() => onReplay('undo')}
      />
      <IconButton
        icon={Redo2}
        label={redo ? `Redo: ${redo}` : 'Redo'}
        isDisabled={!redo}
        onPress={() => onReplay('redo')}
      />
    </div>
  );
}
