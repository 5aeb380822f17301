import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { useCommands } from '../../bridge/useCommands';
import { IconButton } from '../../components/Button';
import { useNotices } from '../../components/Notices';
import { useVocabulary } from './vocabulary-context';

type Direction = 'undo' | 'redo';

/** Unsaved typing has its own undo, and a dialog may show what an undo would take away. */
const isBusyElsewhere = (): boolean =>
  Boolean(
    document.activeElement?.matches(':read-write:not([data-saved])') ||
    document.querySelector('.modal-overlay'),
  );

function directionOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Direction | null {
  if (!(ctrlKey || metaKey) || altKey) return null;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key.toLowerCase() === 'y' ? 'redo' : null;
}

/** Undo and redo, from the buttons, the keys and the Edit menu. */
export function UndoButtons(): ReactNode {
  const { vocabulary, refresh } = useVocabulary();
  const { attempt, tell } = useNotices();
  const input = { vocabulary: vocabulary.id };
  const { undo, redo } = useCall('vocabulary.undoable', input).data ?? {};

  async function replay(direction: Direction): Promise<void> {
    const done = direction === 'undo' ? 'undone' : 'redone';
    const entry = await attempt(`The change was not ${done}`, call(`vocabulary.${direction}`, input));
    if (entry === undefined) return;
    tell(
      entry
        ? `${direction === 'undo' ? 'Undone' : 'Redone'}: ${entry.description}.`
        : `There is nothing to ${direction}.`,
    );
    await refresh();
  }

  useCommands(({ name }) => (name === 'undo' || name === 'redo') && !isBusyElsewhere() && void replay(name));
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const direction = directionOf(event);
    if (!direction || event.defaultPrevented || isBusyElsewhere()) return;
    event.preventDefault();
    void replay(direction);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, []);

  return (
    <>
      <IconButton
        icon={Undo2}
        label={undo ? `Undo: ${undo.description}` : 'Undo'}
        isDisabled={!undo}
        onPress={() => void replay('undo')}
      />
      <IconButton
        icon={Redo2}
        label={redo ? `Redo: ${redo.description}` : 'Redo'}
        isDisabled={!redo}
        onPress={() => void replay('redo')}
      />
    </>
  );
}
