import { useEffect, useLayoutEffect, type KeyboardEvent, type ReactNode } from 'react';
import { useCommands } from '../../../bridge/useCommands';
import { useShortcuts } from '../../../components/shortcuts';
import { useVocabulary } from '../vocabulary-context';
import { useDesk } from './desk';
import { OpenDialogView } from './dialogs/OpenDialog';
import { Divider } from './Divider';
import { DetailPane } from './form/DetailPane';
import { ListPane } from './list/ListPane';
import { EDITOR_SHORTCUTS } from './shortcuts';
import { useStore } from './store';
import './editor.css';

/** Leaving a field saves it. */
function leaveField(): void {
  const field = document.activeElement;
  if (field instanceof HTMLElement && field.matches('.concepts :read-write')) field.blur();
}

export function ConceptsTab(): ReactNode {
  const host = useVocabulary();
  const { outline, frame } = useDesk();
  const { dialog, listWidth } = useStore(frame, (state) => state);
  // Before painting, so that `selected` is never older than what the outline last chose.
  useLayoutEffect(() => outline.follow(host), [outline, host]);
  useShortcuts(...EDITOR_SHORTCUTS);
  // A menu command may close the project.
  useCommands(({ name }) => !['undo', 'redo', 'palette', 'shortcuts'].includes(name) && leaveField());
  useEffect(() => {
    window.addEventListener('beforeunload', leaveField);
    return () => window.removeEventListener('beforeunload', leaveField);
  }, []);

  function switchPane(event: KeyboardEvent): void {
    if (event.key !== 'F6' || dialog) return;
    event.preventDefault();
    const details = event.currentTarget.querySelector('.detail-pane');
    if (details?.contains(document.activeElement)) outline.focus();
    else details?.querySelector<HTMLElement>('textarea, :is(.offered-fields, .bulk-panel) .button')?.focus();
  }

  return (
    <div
      className="concepts"
      onKeyDown={switchPane}
      style={listWidth ? { gridTemplateColumns: `min(${listWidth}px, 55%) 0 minmax(0, 1fr)` } : undefined}
    >
      <ListPane />
      <Divider width={listWidth} onChange={(width) => frame.set({ listWidth: width })} />
      <DetailPane />
      {dialog && <OpenDialogView {...dialog} />}
    </div>
  );
}
