import { Archive, Trash2 } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import type { EvaluationHeading } from '../../../contract/evaluation';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { Button, IconButton } from '../../components/Button';
import { Flyout } from '../../components/Flyout';
import { formatMoment } from '../../components/format';
import { ConfirmDelete } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { useWorkspace } from '../shell/workspace-context';

export function SavedEvaluations(): ReactNode {
  const { data: saved = [] } = useCall('evaluations.list', {});
  return (
    <Flyout
      title="Saved evaluations"
      placement="bottom end"
      trigger={
        <Button icon={Archive}>
          Saved {saved.length > 0 && <span className="badge">{saved.length}</span>}
        </Button>
      }
    >
      <SavedList />
    </Flyout>
  );
}

function SavedList(): ReactNode {
  const { data: saved, error, refetch } = useCall('evaluations.list', {});
  const { shown, show } = useWorkspace().evaluating;
  const { attempt } = useNotices();
  const flyout = use(OverlayTriggerStateContext);
  const [doomed, setDoomed] = useState<EvaluationHeading | null>(null);

  async function open(id: number): Promise<void> {
    flyout?.close();
    const evaluation = await attempt('The evaluation could not be opened', call('evaluations.open', { id }));
    if (evaluation) show(evaluation);
  }

  async function remove(id: number): Promise<void> {
    if (shown?.id === id) show(null);
    await attempt('The evaluation was not deleted', call('evaluations.delete', { id }));
    await refetch();
  }

  if (error) return <p role="alert">{error.message}</p>;
  if (!saved?.length) return <p className="muted">None yet. Every evaluation is kept here as it came out.</p>;
  return (
    <>
      <ul aria-label="Evaluations">
        {saved.map((heading) => (
          <li key={heading.id} className="row">
            <Button
              variant="quiet"
              className="two-line grow"
              aria-current={heading.id === shown?.id}
              onPress={() => void open(heading.id)}
            >
              <strong className="run-name">{heading.title}</strong>
              <small className="clip">
                {formatMoment(heading.madeAt)} · {heading.vocabulary ?? 'Keyphrases'}
              </small>
            </Button>
            <IconButton icon={Trash2} label={`Delete ${heading.title}`} onPress={() => setDoomed(heading)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDelete
          title="Delete this evaluation?"
          onClose={() => setDoomed(null)}
          onConfirm={() => void remove(doomed.id)}
        >
          The figures for “{doomed.title}” will be removed. Documents and models stay. This cannot be undone.
        </ConfirmDelete>
      )}
    </>
  );
}
