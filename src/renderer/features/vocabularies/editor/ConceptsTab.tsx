import { useLayoutEffect, type ReactNode } from 'react';
import { useVocabulary } from '../vocabulary-context';
import { useDesk } from './desk';
import { OpenDialogView } from './dialogs/OpenDialog';
import { Divider } from './Divider';
import { DetailPane } from './form/DetailPane';
import { ListPane } from './list/ListPane';
import { useStore } from './store';
import './editor.css';

export function ConceptsTab(): ReactNode {
  const host = useVocabulary();
  const { outline, frame } = useDesk();
  const { dialog, listWidth } = useStore(frame, (state) => state);
  // Before painting, so that `selected` is never older than what the outline last chose.
  useLayoutEffect(() => outline.follow(host), [outline, host]);

  return (
    <div
      className="concepts"
      style={listWidth ? { gridTemplateColumns: `min(${listWidth}px, 55%) 0 minmax(0, 1fr)` } : undefined}
    >
      <ListPane />
      <Divider width={listWidth} onChange={(width) => frame.set({ listWidth: width })} />
      <DetailPane />
      {dialog && <OpenDialogView {...dialog} />}
    </div>
  );
}
