import type { ReactNode } from 'react';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { HistoryButtons, REPLAYED, replayNotice, type Direction } from '../../components/HistoryButtons';
import { useNotices } from '../../components/Notices';
import { useVocabulary } from './vocabulary-context';

export function UndoButtons(): ReactNode {
  const { vocabulary, refresh } = useVocabulary();
  const { attempt, tell } = useNotices();
  const input = { vocabulary: vocabulary.id };
  const { undo, redo } = useCall('vocabulary.undoable', input).data ?? {};

  async function replay(direction: Direction): Promise<void> {
    const entry = await attempt(
      `The change was not ${REPLAYED[direction]}`,
      call(`vocabulary.${direction}`, input),
    );
    if (entry === undefined) return;
    tell(replayNotice(direction, entry));
    await refresh();
  }

  return (
    <HistoryButtons
      undo={undo?.description}
      redo={redo?.description}
      onReplay={(direction) => void replay(direction)}
    />
  );
}
