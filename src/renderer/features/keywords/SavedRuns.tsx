import { Archive, Trash2 } from 'lucide-react';
import { use, useState, type FormEvent, type ReactNode } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import type { Run, RunSummary, SelectionSettings } from '../../../contract/selection';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button, IconButton } from '../../components/Button';
import { describeNarrowing, describeSet } from '../../components/conditions';
import { Flyout } from '../../components/Flyout';
import { counted, formatMoment } from '../../components/format';
import { ConfirmDelete } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { useWorkspace } from '../shell/workspace-context';

interface Props {
  /** Null while there is no current list to save. */
  toSave: SelectionSettings | null;
  shown: Run | null;
  onShow: (run: Run | null) => void;
}

export function SavedRuns(props: Props): ReactNode {
  const { data: runs = [] } = useCall('runs.list', {});
  const {
    comparing: [, choose],
    show,
  } = useWorkspace();
  function compare(): void {
    choose({ tab: 'runs' });
    show('compare');
  }
  return (
    <Flyout
      title="Saved runs"
      placement="bottom end"
      trigger={
        <Button icon={Archive}>
          <span className="wide-only">Saved runs</span>{' '}
          {runs.length > 0 && <span className="badge">{runs.length}</span>}
        </Button>
      }
    >
      {props.toSave && <SaveForm settings={props.toSave} />}
      <RunList {...props} />
      {runs.length > 1 && <Button onPress={compare}>Compare two runs</Button>}
    </Flyout>
  );
}

/** Runs of one target often differ only in their context. */
function suggestName({ target, context }: SelectionSettings): string {
  const name = describeSet(target);
  if (context.kind === 'general') return `${name} against general language`;
  if (context.kind === 'frequencies') return `${name} against a frequency list`;
  const isElsewhere = context.kind === 'documents' && context.corpus !== target.corpus;
  const other = isElsewhere ? describeSet(context) : describeNarrowing(context);
  return other ? `${name} against ${other}` : name;
}

function SaveForm({ settings }: { settings: SelectionSettings }): ReactNode {
  const { refetch } = useCall('runs.list', {});
  const { attempt, tell } = useNotices();
  const [name, setName] = useState(suggestName(settings));
  const [isSaving, setSaving] = useState(false);

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSaving) return;
    setSaving(true);
    const saved = await attempt('The run was not saved', call('runs.save', { name, settings }));
    await refetch();
    setSaving(false);
    if (saved) tell(`Saved “${saved.name}”.`);
  }

  return (
    <form className="row list-picker" onSubmit={(event) => void save(event)}>
      <label className="field">
        <span>Save this list as</span>
        <input type="text" value={name} onChange={(event) => setName(event.target.value)} />
      </label>
      <Button type="submit" variant="primary" isDisabled={name.trim() === ''} isPending={isSaving}>
        Save
      </Button>
    </form>
  );
}

function RunList({ shown, onShow }: Props): ReactNode {
  const { data: runs, error, refetch } = useCall('runs.list', {});
  const { data: methods } = useCall('selection.methods', {});
  const { attempt } = useNotices();
  const flyout = use(OverlayTriggerStateContext);
  const [doomed, setDoomed] = useState<RunSummary | null>(null);

  async function open(id: number): Promise<void> {
    flyout?.close();
    const run = await attempt('The run could not be opened', call('runs.open', { id }));
    if (run) onShow(run);
  }

  async function remove(id: number): Promise<void> {
    if (shown?.id === id) onShow(null);
    await attempt('The run was not deleted', call('runs.delete', { id }));
    await refetch();
  }

  if (error) return <p role="alert">{error.message}</p>;
  if (!runs?.length) {
    return (
      <p className="muted">
        None yet. A saved run keeps a list with its settings and documents, as they are now.
      </p>
    );
  }
  return (
    <>
      <ul aria-label="Runs">
        {runs.map((run) => (
          <li key={run.id} className="row">
            <Button
              variant="quiet"
              className="two-line grow"
              aria-current={run.id === shown?.id}
              onPress={() => void open(run.id)}
            >
              <strong className="run-name">{run.name}</strong>
              <small className="clip">
                {formatMoment(run.savedAt)} · {counted(run.settings.k, 'keyword')} ·{' '}
                {methods?.find(({ id }) => id === run.settings.method)?.name}
              </small>
            </Button>
            <IconButton icon={Trash2} label={`Delete ${run.name}`} onPress={() => setDoomed(run)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDelete
          title={`Delete “${doomed.name}”?`}
          onClose={() => setDoomed(null)}
          onConfirm={() => void remove(doomed.id)}
        >
          The saved list and its settings will be removed. Its documents stay. This cannot be undone.
        </ConfirmDelete>
      )}
    </>
  );
}
