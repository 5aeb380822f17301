import { useQueryClient } from '@tanstack/react-query';
import { Download, Pencil, RefreshCw, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MODEL_FILES, type ModelSummary } from '../../../../contract/models';
import { call, save } from '../../../bridge/call';
import { Button, IconButton } from '../../../components/Button';
import { TextField } from '../../../components/fields';
import { fileName } from '../../../components/format';
import { ConfirmDelete, Modal } from '../../../components/Modal';
import { useNotices } from '../../../components/Notices';
import { refreshModels } from './refresh';

interface Props {
  model: ModelSummary;
  isStale: boolean;
  onRetrain: () => void;
}

export function ModelActions({
  model: { id: model, name, vocabulary },
  isStale,
  onRetrain,
}: Props): ReactNode {
  const client = useQueryClient();
  const { attempt, tell } = useNotices();
  const [newName, setNewName] = useState<string | null>(null);
  const [isDeleting, setDeleting] = useState(false);

  async function exportFile(): Promise<void> {
    const dialog = { title: 'Export the model', suggestedName: name, type: MODEL_FILES };
    const saved = await attempt('The model was not exported', save('models.export', { model }, dialog));
    const reminder = vocabulary === null ? '' : ' The project that imports it needs its vocabulary too.';
    if (saved) tell(`Exported to ${fileName(saved.path)}.${reminder}`);
  }

  async function rename(to: string): Promise<void> {
    if (
      (await attempt('The model was not renamed', call('models.rename', { model, name: to }))) === undefined
    )
      return;
    setNewName(null);
    await refreshModels(client);
  }

  async function remove(): Promise<void> {
    await attempt('The model was not deleted', call('models.delete', { model }));
    await refreshModels(client);
  }

  return (
    <>
      <Button variant={isStale ? 'primary' : 'plain'} icon={RefreshCw} onPress={onRetrain}>
        Retrain
      </Button>
      <Button icon={Download} onPress={() => void exportFile()}>
        Export…
      </Button>
      <IconButton icon={Pencil} label="Rename the model" onPress={() => setNewName(name)} />
      <IconButton icon={Trash2} label="Delete the model" onPress={() => setDeleting(true)} />
      {newName !== null && (
        <Modal title="Rename the model" onClose={() => setNewName(null)}>
          <form
            className="stack loose"
            onSubmit={(event) => {
              event.preventDefault();
              void rename(newName);
            }}
          >
            <TextField label="Name" autoFocus value={newName} onChange={setNewName} />
            <div className="actions">
              <Button onPress={() => setNewName(null)}>Cancel</Button>
              <Button variant="primary" type="submit">
                Rename
              </Button>
            </div>
          </form>
        </Modal>
      )}
      {isDeleting && (
        <ConfirmDelete
          title={`Delete “${name}”?`}
          onClose={() => setDeleting(false)}
          onConfirm={() => void remove()}
        >
          {vocabulary === null
            ? 'Your documents’ keywords and your corrections stay.'
            : 'Its suggestions and your decisions stay. Batches that use it go back to matching labels.'}{' '}
          This cannot be undone.
        </ConfirmDelete>
      )}
    </>
  );
}
