import { Archive, ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../../bridge/queries';
import { Button, IconButton } from '../../components/Button';
import { Select } from '../../components/fields';
import { formatMoment } from '../../components/format';
import { EmptyState, ErrorState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import { Fetched } from '../../components/Fetched';
import { RunsView } from './RunsView';

export function RunsTab(): ReactNode {
  const { comparing, show } = useWorkspace();
  const [choices, change] = comparing;
  const { data: saved, error, refetch } = useCall('runs.list', {});
  if (error) return <ErrorState title="The saved runs could not be read" error={error} onRetry={refetch} />;
  if (!saved) return null;
  if (saved.length < 2) {
    return (
      <EmptyState
        icon={Archive}
        title={saved.length === 0 ? 'Save two runs to compare them' : 'Save one more run to compare'}
        actions={<Button onPress={() => show('keywords')}>Go to Keywords</Button>}
      >
        On the Keywords screen, keep a list with Saved runs. Change the documents or a setting, and save
        again. You will see here which terms entered, left and moved.
      </EmptyState>
    );
  }

  const kept = choices.runs.flatMap((id) => saved.find((run) => run.id === id) ?? []);
  // The newest comes first in the list, and is the one to compare to.
  const runs = kept.length === 2 ? kept : [saved[1], saved[0]];
  const [from, to] = runs.map(({ id }) => id);
  const named = Map.groupBy(saved, ({ name }) => name);
  const options = saved.map(
    ({ id, name, savedAt }) =>
      [String(id), named.get(name)?.length === 1 ? name : `${name} (${formatMoment(savedAt)})`] as const,
  );
  return (
    <>
      <div className="toolbar secondary">
        <span className="muted">From</span>
        <Select
          label="First run"
          hideLabel
          value={String(from)}
          options={options}
          onChange={(id) => change({ runs: [+id, +id === to ? from : to] })}
        />
        <span className="muted">to</span>
        <Select
          label="Second run"
          hideLabel
          value={String(to)}
          options={options}
          onChange={(id) => change({ runs: [+id === from ? to : from, +id] })}
        />
        <IconButton
          icon={ArrowLeftRight}
          label="Swap the runs"
          onPress={() => change({ runs: [to, from] })}
        />
      </div>
      <Fetched
        name="runs.compare"
        input={{ runs: [from, to] }}
        title="Comparing the runs"
        failure="The runs could not be compared"
      >
        {(comparison) => <RunsView comparison={comparison} runs={runs} />}
      </Fetched>
    </>
  );
}
