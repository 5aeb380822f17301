import { useQueryClient } from '@tanstack/react-query';
import { CheckCheck, ChevronLeft, RefreshCw, SlidersHorizontal, UserRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { OpenBatch, Sheet } from '../../../../contract/review';
import { call } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { Button, IconButton } from '../../../components/Button';
import { HistoryButtons } from '../../../components/HistoryButtons';
import { Progress } from '../../../components/Progress';
import { useWorkspace } from '../../shell/workspace-context';
import { BulkDialog } from './BulkDialog';
import type { Desk } from './desk';
import { DeskNotices } from './DeskNotices';
import { NameDialog } from './NameDialog';
import { VocabulariesDialog } from './VocabularyChoices';

/** What concerns the whole batch: its actions, and under them its notices. */
export function DeskBar({ desk, batch, sheet }: { desk: Desk; batch: OpenBatch; sheet?: Sheet }): ReactNode {
  const { indexing, batchRuns } = useWorkspace();
  const [, go] = indexing;
  const client = useQueryClient();
  const { data: indexer = '' } = useCall('review.indexer', {});
  const [dialog, setDialog] = useState<'bulk' | 'indexer' | 'vocabularies' | null>(null);
  const close = (): void => setDialog(null);
  const job = batchRuns.jobOf(desk.batch);
  const { content } = desk.state;
  // The focus stays on the subjects, so that Enter goes on meaning "move on".
  const unfocused = { preventFocusOnPress: true };

  return (
    <>
      <div className="toolbar secondary">
        <Button variant="quiet" icon={ChevronLeft} onPress={() => go({ batch: null })}>
          Batches
        </Button>
        <h2 className="clip">{batch.summary.name}</h2>
        <bdi className="clip muted desk-title">{sheet && content?.title}</bdi>
        {job && <Progress job={job} inline />}
        <Button
          {...unfocused}
          variant="quiet"
          className="shrink"
          icon={UserRound}
          aria-label={`Indexer: ${indexer}`}
          onPress={() => setDialog('indexer')}
        >
          <span className="clip">{indexer}</span>
        </Button>
        <HistoryButtons
          undo={sheet?.undo}
          redo={sheet?.redo}
          onReplay={(direction) => sheet && desk.enqueue(() => desk.replay(direction))}
        />
        <IconButton
          {...unfocused}
          icon={SlidersHorizontal}
          label="Vocabularies and models"
          onPress={() => setDialog('vocabularies')}
        />
        <Button
          {...unfocused}
          icon={CheckCheck}
          isDisabled={!sheet}
          onPress={() => desk.enqueue(() => setDialog('bulk'))}
        >
          Accept in bulk…
        </Button>
        <Button
          {...unfocused}
          icon={RefreshCw}
          isDisabled={!sheet || job !== null}
          onPress={() => desk.enqueue(() => batchRuns.retrain(desk.batch))}
        >
          Retrain
        </Button>
      </div>
      <DeskNotices desk={desk} batch={batch} />
      {dialog === 'bulk' && <BulkDialog desk={desk} onClose={close} />}
      {dialog === 'vocabularies' && <VocabulariesDialog batch={batch.summary} onClose={close} />}
      {dialog === 'indexer' && (
        <NameDialog
          title="Who is indexing?"
          hint="Decisions from now on are recorded under this name."
          name={indexer}
          onSave={(name) =>
            call('review.sign', { name }).then(() =>
              client.invalidateQueries({ queryKey: ['review.indexer'] }),
            )
          }
          onClose={close}
        />
      )}
    </>
  );
}
