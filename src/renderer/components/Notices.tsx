import { X } from 'lucide-react';
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { isCancelled, messageOf } from '../bridge/call';
import { Button } from './Button';
import { Modal } from './Modal';
import { keyName } from './shortcuts';
import { useWindowKeys } from './useWindowKeys';

interface Note {
  text: string;
  undo?: () => void;
}

interface Notices {
  /** Says in passing that something was done. */
  tell: (text: string, undo?: () => void) => void;
  /** Gives the work's result or, having shown under `title` why there is none, undefined. */
  attempt: <Value>(title: string, work: Promise<Value>) => Promise<Value | undefined>;
  clear: () => void;
}

const NOTE_MS = 8000;
const NoticesContext = createContext<Notices | null>(null);

/** In a text box, the key belongs to the typing. */
const isUndoKey = ({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): boolean =>
  key.toLowerCase() === 'z' &&
  (ctrlKey || metaKey) &&
  !shiftKey &&
  !(target instanceof Element && target.matches(':read-write'));

export function useNotices(): Notices {
  const notices = use(NoticesContext);
  if (!notices) throw new Error('useNotices needs a NoticesProvider.');
  return notices;
}

export function NoticesProvider({ children }: { children: ReactNode }): ReactNode {
  const [note, setNote] = useState<Note | null>(null);
  const [problem, setProblem] = useState<{ title: string; message: string } | null>(null);
  const notices = useMemo<Notices>(
    () => ({
      tell: (text, undo) => setNote({ text, undo }),
      attempt: (title, work) =>
        work.catch((error: unknown) => {
          if (!isCancelled(error)) setProblem({ title, message: messageOf(error) });
          return undefined;
        }),
      clear: () => setNote(null),
    }),
    [],
  );

  useEffect(() => {
    if (!note) return;
    const timer = setTimeout(notices.clear, NOTE_MS);
    return () => clearTimeout(timer);
  }, [note, notices]);

  const undo = (): void => {
    notices.clear();
    note?.undo?.();
  };

  useWindowKeys((event) => {
    if (!note?.undo || !isUndoKey(event)) return;
    event.preventDefault();
    undo();
  });

  return (
    <NoticesContext value={notices}>
      {children}
      <div className="toast-place" role="status">
        {note && (
          <div className="toast">
            <span>{note.text}</span>
            {note.undo && (
              <>
                <Button variant="link" onPress={undo}>
                  Undo
                </Button>
                <kbd>{keyName('Ctrl+Z')}</kbd>
              </>
            )}
            <Button
              variant="quiet"
              className="icon-only"
              icon={X}
              aria-label="Dismiss"
              onPress={notices.clear}
            />
          </div>
        )}
      </div>
      {problem && (
        <Modal title={problem.title} role="alertdialog" onClose={() => setProblem(null)}>
          <p>{problem.message}</p>
          <div className="actions">
            <Button variant="primary" autoFocus onPress={() => setProblem(null)}>
              OK
            </Button>
          </div>
        </Modal>
      )}
    </NoticesContext>
  );
}
