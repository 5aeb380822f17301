import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenBatch } from '../../../../contract/review';
import { Button, IconButton } from '../../../components/Button';
import { counted } from '../../../components/format';
import { useWorkspace } from '../../shell/workspace-context';
import type { Desk } from './desk';

export function DeskNotices({ desk, batch }: { desk: Desk; batch: OpenBatch }): ReactNode {
  const { indexing, batchRuns } = useWorkspace();
  const [, go] = indexing;
  const { queue } = batch;
  const isRunning = batchRuns.jobOf(desk.batch) !== null || desk.state.isRunning;
  const waiting = queue.waiting.reduce((sum, isWaiting, i) => sum + (queue.reviewed[i] ? 0 : isWaiting), 0);
  const outcomes = batchRuns.retrained?.batch === desk.batch ? batchRuns.retrained.outcomes : [];
  return (
    <>
      {batch.notes.map((note) => (
        <p key={note} className="banner">
          {note}
        </p>
      ))}
      {!isRunning && waiting > 0 && (
        <div className="banner">
          <span className="grow">
            {counted(waiting, 'document is', 'documents are')} waiting for suggestions.
          </span>
          <Button variant="link" onPress={() => batchRuns.suggest(desk.batch)}>
            Continue suggesting
          </Button>
        </div>
      )}
      {outcomes.length > 0 && (
        <div className="banner" role="status">
          <div className="grow">
            {outcomes.map(({ vocabulary, model, notes }) => (
              <p key={vocabulary}>
                {model
                  ? `Trained “${model.name}” on ${counted(model.documents, 'document')}.`
                  : `No model was trained for “${vocabulary}”.`}{' '}
                {notes.join(' ')}
              </p>
            ))}
          </div>
          <IconButton icon={X} label="Dismiss" onPress={batchRuns.dismiss} />
        </div>
      )}
      {queue.numbers.length > 0 && !queue.reviewed.includes(0) && (
        <div className="banner" role="status">
          <span className="grow">Every document of the batch is reviewed.</span>
          <Button variant="link" onPress={() => go({ tab: 'export' })}>
            Export the subjects
          </Button>
        </div>
      )}
    </>
  );
}
