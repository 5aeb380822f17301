import { useQueryClient } from '@tanstack/react-query';
import { ClipboardCheck, Ellipsis, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BatchSummary } from '../../../../contract/review';
import { call } from '../../../bridge/call';
import { useCall } from '../../../bridge/queries';
import { ActionMenu } from '../../../components/ActionMenu';
import { Button, IconButton } from '../../../components/Button';
import { counted, formatCount, formatMoment } from '../../../components/format';
import { ConfirmDelete } from '../../../components/Modal';
import { useNotices } from '../../../components/Notices';
import { Progress } from '../../../components/Progress';
import { EmptyState, ErrorState } from '../../../components/States';
import { useWorkspace } from '../../shell/workspace-context';
import { NameDialog } from './NameDialog';
import { NewBatchDialog } from './NewBatchDialog';
import { withNewestModel } from './VocabularyChoices';

export function BatchList(): ReactNode {
  const { corpora, indexing, show } = useWorkspace();
  const [, go] = indexing;
  const { data: batches, error, refetch } = useCall('batches.list', {}, { isFleeting: true });
  const { data: vocabularies } = useCall('vocabulary.list', {});
  const { data: models } = useCall('models.list', {});
  const [isMaking, setMaking] = useState(false);
  if (error) return <ErrorState title="The batches could not be listed" error={error} onRetry={refetch} />;
  if (!batches || !vocabularies || !models) return null;

  if (corpora.length === 0 || (vocabularies.length === 0 && batches.length === 0)) {
    const [screen, name] =
      corpora.length === 0 ? (['corpora', 'Corpora'] as const) : (['vocabularies', 'Vocabularies'] as const);
    return (
      <EmptyState
        icon={ClipboardCheck}
        title="Indexing needs documents and a vocabulary"
        actions={<Button onPress={() => show(screen)}>Go to {name}</Button>}
      >
        Import {corpora.length === 0 ? 'the documents to index' : 'the thesaurus to index with'}, and Headword
        will suggest subjects for you to review.
      </EmptyState>
    );
  }
  const make = (
    <Button variant={batches.length > 0 ? 'plain' : 'primary'} icon={Plus} onPress={() => setMaking(true)}>
      New batch…
    </Button>
  );
  const isUntrained = models.every(({ vocabulary }) => vocabulary === null);
  const train = isUntrained && <Button onPress={() => go({ tab: 'models' })}>Go to Models</Button>;
  const nameOf = (id: number): string => vocabularies.find((each) => each.id === id)?.name ?? '';
  return (
    <>
      {batches.length === 0 ? (
        <EmptyState
          icon={ClipboardCheck}
          title="Make a batch to review"
          actions={
            <>
              {make}
              {train}
            </>
          }
        >
          A batch is a queue of documents, each with suggested subjects to accept or reject.
          {isUntrained &&
            ' It needs no training, but if you have documents that are indexed already, a model trained on them suggests better.'}
        </EmptyState>
      ) : (
        <div className="batches stack loose">
          <div className="row">
            <h2 className="grow">Batches</h2>
            {make}
          </div>
          <ul className="stack" aria-label="Batches">
            {batches.map((batch) => (
              <BatchCard
                key={batch.id}
                batch={batch}
                against={batch.vocabularies.map((each) => nameOf(each.vocabulary))}
              />
            ))}
          </ul>
        </div>
      )}
      {isMaking && (
        <NewBatchDialog
          first={vocabularies.slice(0, 1).map(({ id }) => withNewestModel(id, models))}
          batches={batches}
          onClose={() => setMaking(false)}
        />
      )}
    </>
  );
}

function BatchCard({ batch, against }: { batch: BatchSummary; against: string[] }): ReactNode {
  const { indexing, batchRuns } = useWorkspace();
  const [, go] = indexing;
  const client = useQueryClient();
  const { attempt } = useNotices();
  const [dialog, setDialog] = useState<'rename' | 'delete' | null>(null);
  const { id, name, documents, reviewed } = batch;
  const job = batchRuns.jobOf(id);
  const refresh = (): Promise<void> => client.invalidateQueries();
  const verb = reviewed === 0 ? 'Review' : reviewed < documents ? 'Resume' : 'Open';

  function remove(): void {
    job?.cancel();
    void attempt('The batch was not deleted', call('batches.delete', { batch: id })).then(refresh);
  }

  return (
    <li className="batch-card row">
      <div className="grow">
        <h3 className="clip">{name}</h3>
        <p className="muted clip">
          {[batch.set.corpus, against.join(', ') || 'no vocabulary', formatMoment(batch.createdAt)].join(
            ' · ',
          )}
        </p>
      </div>
      {job && <Progress job={job} inline />}
      <div className="batch-progress">
        <small className="tabular">
          {formatCount(reviewed)} of {counted(documents, 'document')} reviewed
        </small>
        <progress aria-label={`Reviewed in ${name}`} max={documents} value={reviewed} />
      </div>
      <Button variant="primary" aria-label={`${verb} ${name}`} onPress={() => go({ batch: id })}>
        {verb}
      </Button>
      <ActionMenu
        label={`Actions for ${name}`}
        placement="bottom end"
        trigger={<IconButton icon={Ellipsis} label={`Actions for ${name}`} />}
        sections={[
          [
            { label: 'Rename…', run: () => setDialog('rename') },
            { label: 'Delete…', run: () => setDialog('delete') },
          ],
        ]}
      />
      {dialog === 'rename' && (
        <NameDialog
          title="Rename the batch"
          name={name}
          onSave={(next) => call('batches.rename', { batch: id, name: next }).then(refresh)}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDelete title={`Delete “${name}”?`} onConfirm={remove} onClose={() => setDialog(null)}>
          Its queue, its undecided suggestions and its history of undo will go. The documents, and every
          decision made about them, stay.
        </ConfirmDelete>
      )}
    </li>
  );
}
