import { TrendingUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SelectionSettings } from '../../../contract/selection';
import { trendTable } from '../../../contract/trend-tables';
import type { TrendDraft, Trends } from '../../../contract/trends';
import { save } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { useLiveCall, type Live } from '../../bridge/useLiveCall';
import { Button } from '../../components/Button';
import { fileName } from '../../components/format';
import { useNotices } from '../../components/Notices';
import { Progress } from '../../components/Progress';
import { ExportMenu } from '../../components/results/ExportMenu';
import { EmptyState, ErrorState } from '../../components/States';
import { MoreSettings } from '../keywords/MoreSettings';
import { Sliders } from '../keywords/Sliders';
import { NoCorpus } from '../shell/NoCorpus';
import { useWorkspace } from '../shell/workspace-context';
import { BackgroundPicker, CollectionPicker, PeriodPicker } from './Pickers';
import { TrendResults } from './TrendResults';
import { useTrendDraft } from './useTrendDraft';
import './trends.css';

export function TrendsScreen(): ReactNode {
  const { draft } = useWorkspace();
  const { data: saved, error, refetch } = useCall('trends.draft', {}, { isFleeting: true });
  if (error) return <ErrorState title="The settings could not be read" error={error} onRetry={refetch} />;
  if (draft.settings) return saved !== undefined && <Screen saved={saved} keywords={draft.settings} />;
  return (
    <NoCorpus name="Trends" icon={TrendingUp}>
      Import some documents that have dates, then come back.
    </NoCorpus>
  );
}

function Screen({ saved, keywords }: { saved: TrendDraft | null; keywords: SelectionSettings }): ReactNode {
  const { attempt, tell } = useNotices();
  const controls = useTrendDraft(saved, keywords);
  const [view, setView] = useState('changes');
  const live = useLiveCall('trends.run', controls.settings, 'Finding trends');
  const trends = live.error ? undefined : live.answer;
  const { selection } = controls.settings ?? controls.draft.settings;
  const selectionControls = { settings: selection, change: controls.changeSelection, locked: false };
  const name = `${selection.target.corpus} trends`;

  async function exportReport({ settings }: Trends): Promise<void> {
    const dialog = {
      title: 'Export the report',
      suggestedName: name,
      type: { name: 'Web page', extensions: ['html'] },
    };
    const file = await attempt(
      'The report was not exported',
      save('trends.export', { ...controls.draft, settings }, dialog),
    );
    if (file) tell(`Exported to ${fileName(file.path)}.`);
  }

  return (
    <>
      <div className="toolbar">
        <h1>Trends</h1>
        <span className="muted">in</span>
        <CollectionPicker {...controls} />
        <span className="muted">by</span>
        <PeriodPicker {...controls} by={trends?.by} />
        <span className="muted">against</span>
        <BackgroundPicker {...controls} />
        <div className="grow" />
        <ExportMenu
          name={name}
          isDisabled={!live.isCurrent}
          table={trends && (() => trendTable(trends))}
          more={trends && [{ label: 'Report as a web page…', run: () => void exportReport(trends) }]}
        />
      </div>
      <div className="toolbar secondary">
        <Sliders {...selectionControls} />
        <div className="grow" />
        <MoreSettings {...selectionControls} />
      </div>
      {trends ? (
        <TrendResults trends={trends} live={live} controls={controls} view={view} onView={setView} />
      ) : (
        <NoTrends live={live} />
      )}
    </>
  );
}

function NoTrends({ live }: { live: Live<Trends> }): ReactNode {
  if (live.error) return <ErrorState title="No trends were found" error={live.error} onRetry={live.retry} />;
  if (!live.stopped) return <div className="empty-state">{live.job && <Progress job={live.job} />}</div>;
  return (
    <EmptyState
      icon={TrendingUp}
      title="Stopped"
      actions={<Button onPress={() => void live.retry()}>Run again</Button>}
    >
      Choose other documents above, or run again with these settings.
    </EmptyState>
  );
}
