import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { isProjectPath, isRdfPath } from '../../../contract/conventions';
import type { CorpusSummary } from '../../../contract/documents';
import type { SelectionSettings } from '../../../contract/selection';
import type { ProjectFile, ScreenId } from '../../../contract/shell';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { ProjectQueries } from '../../bridge/query-client';
import { useCommands } from '../../bridge/useCommands';
import { DropArea } from '../../components/DropArea';
import { useNotices } from '../../components/Notices';
import { ErrorState, FaultBoundary } from '../../components/States';
import { CommandDialogs } from '../commands/CommandDialogs';
import type { Offer } from '../commands/offers';
import { useCompareChoices } from '../compare/choices';
import { useInstaller } from '../downloads/useInstaller';
import { useEvaluating } from '../evaluation/useEvaluating';
import { ImportDialog } from '../importing/ImportDialog';
import { needsAttention } from '../importing/ImportReportPanel';
import { useImporter } from '../importing/useImporter';
import { useIndexingPlace } from '../indexing/place';
import { useBatchRuns } from '../indexing/review/useBatchRuns';
import { useKeyphrasePlace } from '../keyphrases/place';
import { useDraft } from '../keywords/useDraft';
import { useOutsideChanges } from '../safekeeping/news';
import { useVocabularyPlace } from '../vocabularies/useVocabularyPlace';
import { SCREEN_VIEWS } from './screens';
import { Sidebar } from './Sidebar';
import { WorkspaceContext } from './workspace-context';

interface Props {
  project: ProjectFile;
  openProject: (path: string) => void;
  /** Files to import at once, with no questions. */
  toImport: string[] | null;
  onImportBegun: () => void;
}

/** The window while a project is open. Give it the project's path as its key. */
export function Workspace(props: Props): ReactNode {
  const [client] = useState(() => new ProjectQueries());
  useOutsideChanges(client);
  const { clear } = useNotices();
  // An offer to undo must not outlive its project.
  useEffect(() => clear, [clear]);
  return (
    <QueryClientProvider client={client}>
      <Loader {...props} />
    </QueryClientProvider>
  );
}

function Loader(props: Props): ReactNode {
  const corpora = useCall('corpora.list', {});
  const draft = useCall('draft.read', {});
  if (corpora.data && draft.data !== undefined) {
    return <Screens {...props} corpora={corpora.data} savedDraft={draft.data} />;
  }
  const error = corpora.error ?? draft.error;
  const retry = (): unknown => [corpora.refetch(), draft.refetch()];
  return error && <ErrorState title="The project could not be read" error={error} onRetry={retry} />;
}

function Screens(
  props: Props & { corpora: CorpusSummary[]; savedDraft: SelectionSettings | null },
): ReactNode {
  const { project, corpora, savedDraft, toImport } = props;
  const firstVocabulary = toImport?.length === 1 && isRdfPath(toImport[0]) ? toImport[0] : null;
  const [screen, setScreen] = useState<ScreenId>(
    firstVocabulary ? 'vocabularies' : savedDraft && corpora.length > 0 ? 'keywords' : 'corpora',
  );
  const importer = useImporter();
  const draft = useDraft(savedDraft, corpora);
  const keyphrases = useKeyphrasePlace(corpora);
  const comparing = useCompareChoices();
  const indexing = useIndexingPlace();
  const batchRuns = useBatchRuns();
  const installer = useInstaller(screen === 'downloads');
  const evaluating = useEvaluating();
  const [askedCorpus, askForCorpus] = useState<{ id: number } | null>(null);
  const place = useVocabularyPlace(firstVocabulary);

  function show(next: ScreenId): void {
    const report = importer.finished?.report;
    // A report with nothing to act on is done with once it has been seen.
    if (screen === 'corpora' && next !== screen && report && !needsAttention(report))
      importer.dismissReport();
    askForCorpus(null);
    setScreen(next);
  }

  async function findPlaces(): Promise<Offer[]> {
    const offer = (group: string, label: string, screen: ScreenId, choose: () => void): Offer => ({
      group,
      label,
      run: () => {
        show(screen);
        choose();
      },
    });
    const vocabularies = await call('vocabulary.list', {});
    return [
      ...corpora.map(({ id, name }) => offer('Corpus', name, 'corpora', () => askForCorpus({ id }))),
      ...vocabularies.map(({ id, name }) =>
        offer('Vocabulary', name, 'vocabularies', () => place.go({ id })),
      ),
    ];
  }

  function proposeVocabulary(toImport: string): void {
    place.go({ toImport });
    show('vocabularies');
  }

  function chooseVocabularyFile(): void {
    void call('files.choose', { kind: 'vocabulary' }).then((paths) => paths && proposeVocabulary(paths[0]));
  }

  useCommands((command) => {
    if (command.name === 'show') show(command.screen);
    else if (command.name === 'import-files') importer.choose('documents');
    else if (command.name === 'import-folder') importer.choose('folder');
    else if (command.name === 'import-vocabulary') chooseVocabularyFile();
  });

  const importAtOnce = useEffectEvent((paths: string[]) => {
    props.onImportBegun();
    if (!firstVocabulary) importer.startUnasked(paths);
  });
  useEffect(() => {
    if (toImport) importAtOnce(toImport);
  }, [toImport]);

  function drop(paths: string[]): void {
    const projectPath = paths.find(isProjectPath);
    if (projectPath) props.openProject(projectPath);
    else if (paths.length === 1 && (screen === 'vocabularies' || isRdfPath(paths[0])))
      proposeVocabulary(paths[0]);
    else importer.propose(paths);
  }

  const { View } = SCREEN_VIEWS[screen];
  return (
    <WorkspaceContext
      value={{
        corpora,
        askedCorpus,
        importer,
        draft,
        keyphrases,
        comparing,
        indexing,
        evaluating,
        installer,
        batchRuns,
        place,
        chooseVocabularyFile,
        show,
      }}
    >
      <div className="workspace">
        <Sidebar project={project} screen={screen} />
        <main className="screen">
          <FaultBoundary key={screen}>
            <View />
          </FaultBoundary>
        </main>
      </div>
      {importer.proposal && (
        <ImportDialog key={importer.proposal.paths.join()} proposal={importer.proposal} />
      )}
      <CommandDialogs findPlaces={findPlaces} />
      <DropArea
        hint={
          screen === 'vocabularies'
            ? 'Drop a vocabulary to import it'
            : 'Drop files or folders to import them'
        }
        onDrop={drop}
      />
    </WorkspaceContext>
  );
}
