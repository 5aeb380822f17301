import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CorpusSummary } from '../../../contract/documents';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { ActionMenu } from '../../components/ActionMenu';
import { Button } from '../../components/Button';
import { TextField } from '../../components/fields';
import { counted } from '../../components/format';
import { HistoryButtons } from '../../components/HistoryButtons';
import { ConfirmDelete } from '../../components/Modal';
import { useWorkspace } from '../shell/workspace-context';
import { ChangeDialog } from './ChangeDialog';
import { SpaceDialog } from './SpaceDialog';
import { StopListDialog } from './StopListDialog';
import { TextArea } from './TextArea';
import { useChanges } from './useChanges';

/** Undo, redo and a corpus's menu. With no corpus, it offers what is left: the last one may have been deleted. */
export function CorpusActions({ corpus }: { corpus?: CorpusSummary }): ReactNode {
  const { importer } = useWorkspace();
  const { make, replay, progress } = useChanges();
  const history = useCall('corpora.history', {}).data;
  const [dialog, setDialog] = useState<'describe' | 'delete' | 'stop-list' | 'space' | null>(null);
  const onClose = (): void => setDialog(null);
  if (!corpus && !history?.changes && !history?.deletedDocuments) return null;

  const own = [
    { label: 'Rename or describe…', run: () => setDialog('describe') },
    { label: 'Delete this corpus…', run: () => setDialog('delete') },
  ];
  const shared = [
    { label: 'Stop list…', run: () => setDialog('stop-list') },
    { label: 'Free up space…', run: () => setDialog('space') },
  ];
  return (
    <>
      <HistoryButtons
        undo={history?.undo}
        redo={history?.redo}
        onReplay={(direction) => void replay(direction)}
      />
      <ActionMenu
        label="Corpus actions"
        placement="bottom end"
        sections={[corpus ? own : [], shared]}
        trigger={
          <Button isDisabled={importer.job !== null}>
            Corpus actions
            <ChevronDown aria-hidden />
          </Button>
        }
      />
      {dialog === 'describe' && corpus && <DescribeDialog corpus={corpus} onClose={onClose} />}
      {dialog === 'delete' && corpus && (
        <ConfirmDelete
          title={`Delete “${corpus.name}”?`}
          onClose={onClose}
          onConfirm={() => void make(() => call('corpora.delete', { corpus: corpus.name }))}
        >
          Its {counted(corpus.documents, 'document')} will leave this project. The files that you imported are
          not touched. You can undo this until you choose “Free up space”.
        </ConfirmDelete>
      )}
      {dialog === 'stop-list' && <StopListDialog onClose={onClose} />}
      {dialog === 'space' && history && <SpaceDialog history={history} onClose={onClose} />}
      {progress}
    </>
  );
}

function DescribeDialog({ corpus, onClose }: { corpus: CorpusSummary; onClose: () => void }): ReactNode {
  const [name, setName] = useState(corpus.name);
  const [description, setDescription] = useState(corpus.description);
  return (
    <ChangeDialog
      title="Rename or describe the corpus"
      verb="Save"
      work={name.trim() ? () => call('corpora.describe', { corpus: corpus.name, name, description }) : null}
      onClose={onClose}
    >
      <TextField label="Name" autoFocus value={name} onChange={setName} />
      <TextArea label="Description" rows={3} value={description} onChange={setDescription} />
    </ChangeDialog>
  );
}
