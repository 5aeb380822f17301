import { useQueryClient } from '@tanstack/react-query';
import { ClipboardCheck } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { DocumentText } from '../../../components/Reader';
import { useShortcuts } from '../../../components/shortcuts';
import { EmptyState, ErrorState } from '../../../components/States';
import { useWindowKeys } from '../../../components/useWindowKeys';
import { useWorkspace } from '../../shell/workspace-context';
import { Desk } from './desk';
import { DeskBar } from './DeskBar';
import { KeyLegend } from './KeyLegend';
import { DESK_SHORTCUTS, hearKey } from './keys';
import { PromptPane } from './PromptPane';
import { Queue } from './Queue';
import { SubjectDetail } from './SubjectDetail';
import { SubjectList } from './SubjectList';

/** Answers that no decision changes, and that are in view while decisions are made. */
const UNAFFECTED: unknown[] = [
  'corpora.list',
  'draft.read',
  'review.indexer',
  'review.titles',
  'review.options',
];

function useDesk(batch: number): Desk {
  const client = useQueryClient();
  const job = useWorkspace().batchRuns.jobOf(batch);
  const refreshOthers = (): void =>
    void client.invalidateQueries({ predicate: ({ queryKey }) => !UNAFFECTED.includes(queryKey[0]) });
  const [desk] = useState(() => new Desk(batch, refreshOthers));
  useSyncExternalStore(desk.subscribe, () => desk.state);

  useShortcuts(...DESK_SHORTCUTS);
  useWindowKeys((event) => hearKey(event, desk));
  // At first, when a job starts or ends, and while the document in view waits for its suggestions.
  const isRunning = job !== null;
  const progress = job?.progress?.detail;
  useEffect(() => desk.enqueue(() => desk.load().then(() => desk.set({ isRunning }))), [desk, isRunning]);
  useEffect(() => {
    if (progress && desk.state.sheet?.isWaiting) desk.enqueue(() => desk.load());
  }, [desk, progress]);
  return desk;
}

export function DeskView({ batch: id }: { batch: number }): ReactNode {
  const [, go] = useWorkspace().indexing;
  const desk = useDesk(id);
  const { batch, sheet, content, selected, place, prompt, message } = desk.state;
  const { row } = desk;

  if (!sheet && message?.isFault)
    return (
      <ErrorState
        title="The batch could not be opened"
        error={message.text}
        onRetry={() => desk.enqueue(() => desk.load())}
        actions={<Button onPress={() => go({ batch: null })}>Go to the batches</Button>}
      />
    );
  if (!batch || (!sheet && batch.queue.numbers.length > 0))
    return (
      <div className="empty-state">
        <p className="progress">Opening the batch…</p>
      </div>
    );
  if (!sheet || !content || sheet.groups.length === 0)
    return (
      <>
        <DeskBar desk={desk} batch={batch} />
        <EmptyState
          icon={ClipboardCheck}
          title={`This batch has no ${sheet ? 'vocabulary' : 'documents'} left`}
        >
          {sheet
            ? 'Its vocabulary was deleted. Choose another under “Vocabularies and models”, above.'
            : 'They were deleted from the corpus. Undo that on the Corpora screen, or make a new batch.'}
        </EmptyState>
      </>
    );

  return (
    <>
      <DeskBar desk={desk} batch={batch} sheet={sheet} />
      <div className="desk">
        <Queue
          queue={batch.queue}
          current={sheet.number}
          onOpen={(number) => desk.enqueue(() => desk.open(number))}
        />
        <DocumentText
          key={content.number}
          content={content}
          hidesSubjects
          highlights={row?.evidence}
          current={row?.evidence[place]}
        />
        <div className="desk-side">
          {prompt ? (
            <PromptPane desk={desk} prompt={prompt} />
          ) : (
            <>
              <SubjectList desk={desk} sheet={sheet} selected={selected} />
              <SubjectDetail desk={desk} sheet={sheet} row={row} place={place} />
            </>
          )}
          <p className={message?.isFault ? 'desk-message warning-text' : 'desk-message muted'} role="status">
            {message?.text}
          </p>
        </div>
      </div>
      <KeyLegend desk={desk} isPrompting={prompt !== null} />
    </>
  );
}
