import { Archive, Tags } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { keywordTable } from '../../../contract/keyword-table';
import { criteriaOf, isNarrowed } from '../../../contract/narrowing';
import type { Run, SelectionSettings, SelectionSource } from '../../../contract/selection';
import { save } from '../../bridge/call';
import { useLiveCall, type Live } from '../../bridge/useLiveCall';
import { Button } from '../../components/Button';
import { fileName, formatMoment } from '../../components/format';
import { LiveStatus } from '../../components/LiveStatus';
import { useNotices } from '../../components/Notices';
import { Progress } from '../../components/Progress';
import { ExportMenu } from '../../components/results/ExportMenu';
import { EmptyState, ErrorState } from '../../components/States';
import { NoCorpus } from '../shell/NoCorpus';
import { useWorkspace } from '../shell/workspace-context';
import { ContextPicker } from './ContextPicker';
import type { ControlProps } from './controls';
import { countChanged, FOLDED_DEFAULTS } from './folded-settings';
import { GrowButton } from './GrowButton';
import { MarkedTerms } from './MarkedTerms';
import { MoreSettings } from './MoreSettings';
import { Results } from './Results';
import { SavedRuns } from './SavedRuns';
import { Sliders } from './Sliders';
import { TargetPicker } from './TargetPicker';
import { useLatestList } from './useCandidateVocabularies';
import './keywords.css';

export function KeywordsScreen(): ReactNode {
  const { draft, importer } = useWorkspace();
  if (draft.settings) return <Keywords draftSettings={draft.settings} />;
  return (
    <NoCorpus name="Keywords" icon={Tags}>
      {importer.job
        ? 'They will appear here when the import ends.'
        : 'Import some documents, then come back.'}
    </NoCorpus>
  );
}

/** A whole corpus has no rest, and general language is a weak stand-in for one. */
const lacksContrast = ({ target, context }: SelectionSettings): boolean =>
  !isNarrowed(target) && context.kind === 'rest' && !isNarrowed(context);

const subjectOf = ({ target }: SelectionSettings): string =>
  (
    criteriaOf(target)
      .map(({ value }) => value)
      .join(' ') || target.corpus
  ).slice(0, 50);

function Keywords({ draftSettings }: { draftSettings: SelectionSettings }): ReactNode {
  const { draft } = useWorkspace();
  const { attempt, tell } = useNotices();
  const [run, setRun] = useState<Run | null>(null);
  const [view, setView] = useState('list');
  const [isChoosingTarget, setChoosingTarget] = useState(false);
  const areLatest = [
    useLatestList(draftSettings, 'candidates'),
    useLatestList(draftSettings, 'referenceList'),
  ];
  const live = useLiveCall(
    'selection.run',
    areLatest.every(Boolean) ? draftSettings : null,
    'Finding keywords',
  );
  const settings = run?.settings ?? draftSettings;
  const selection = run?.selection ?? live.answer;
  const controls = { settings, change: draft.change, locked: run !== null };
  const exportable = run ? { run: run.id } : live.isCurrent ? { settings } : null;

  const narrow = (
    <Button variant="link" className="shrink" onPress={() => setChoosingTarget(true)}>
      <span className="clip">Set one part against the rest…</span>
    </Button>
  );

  const reuse = (saved: SelectionSettings): void => {
    draft.change(saved);
    setRun(null);
    // They replace the current pins and blocks too, which may have been an hour's work.
    tell('The run’s settings are now the current ones.', () => draft.change(draftSettings));
  };

  async function exportReport(source: SelectionSource): Promise<void> {
    const suggestedName = `${subjectOf(settings)} report`;
    const dialog = {
      title: 'Export the report',
      suggestedName,
      type: { name: 'Web page', extensions: ['html'] },
    };
    const saved = await attempt('The report was not exported', save('report.export', { source }, dialog));
    if (saved) tell(`Exported to ${fileName(saved.path)}.`);
  }

  return (
    <>
      <div className="toolbar">
        <h1>Keywords</h1>
        <span className="muted">of</span>
        <TargetPicker {...controls} opening={{ isOpen: isChoosingTarget, onOpenChange: setChoosingTarget }} />
        <span className="muted">against</span>
        <ContextPicker {...controls} />
        <div className="grow" />
        <SavedRuns toSave={!run && live.isCurrent ? settings : null} shown={run} onShow={setRun} />
        <ExportMenu
          name={`${subjectOf(settings)} keywords`}
          isDisabled={exportable === null}
          table={() => keywordTable(selection?.keywords ?? [])}
          more={
            exportable ? [{ label: 'Report as a web page…', run: () => void exportReport(exportable) }] : []
          }
        />
      </div>
      <div className="toolbar secondary">
        <Sliders {...controls} />
        <div className="grow" />
        <MarkedTerms {...controls} />
        <MoreSettings {...controls} />
        <GrowButton run={run?.id ?? null} isDisabled={exportable === null} />
      </div>
      {run && (
        <div className="banner">
          <Archive aria-hidden />
          <p className="grow clip" role="status">
            Saved run <strong>{run.name}</strong>, as it was on {formatMoment(run.savedAt)} (Headword{' '}
            {run.version})
          </p>
          <Button onPress={() => reuse(run.settings)}>Use its settings</Button>
          <Button onPress={() => setRun(null)}>Back to current</Button>
        </div>
      )}
      {selection && (run || !live.error) ? (
        <Results
          selection={selection}
          runId={run?.id}
          isCurrent={run !== null || live.isCurrent}
          status={!run && (live.isCurrent && lacksContrast(settings) ? narrow : <LiveStatus live={live} />)}
          view={view}
          onView={setView}
        />
      ) : (
        <NoResults live={live} {...controls} />
      )}
    </>
  );
}

function NoResults({ live, settings, change }: ControlProps & { live: Live<unknown> }): ReactNode {
  if (live.error) {
    // The cause may be a setting that was made for another target, and is now out of sight.
    const reset = countChanged(settings) > 0 && (
      <Button onPress={() => change(FOLDED_DEFAULTS)}>Use the default settings</Button>
    );
    return (
      <ErrorState title="No keywords were selected" error={live.error} onRetry={live.retry} actions={reset} />
    );
  }
  if (live.job) {
    return (
      <div className="empty-state">
        <Progress job={live.job} />
      </div>
    );
  }
  return (
    <EmptyState
      icon={Tags}
      title="Stopped"
      actions={<Button onPress={() => void live.retry()}>Run again</Button>}
    >
      Choose a target above, or run again with these settings.
    </EmptyState>
  );
}
