import { createContext, use } from 'react';
import type { CorpusSummary } from '../../../contract/documents';
import type { ScreenId } from '../../../contract/shell';
import type { Comparing } from '../compare/choices';
import type { Installer } from '../downloads/useInstaller';
import type { Evaluating } from '../evaluation/useEvaluating';
import type { Importer } from '../importing/useImporter';
import type { Indexing } from '../indexing/place';
import type { BatchRuns } from '../indexing/review/useBatchRuns';
import type { KeyphrasePlace } from '../keyphrases/place';
import type { Draft } from '../keywords/useDraft';
import type { VocabularyPlace } from '../vocabularies/useVocabularyPlace';

/** What outlasts a change of screen. */
export interface WorkspaceState {
  corpora: CorpusSummary[];
  /** The corpus that the command palette led to. It is a new object each time. */
  askedCorpus: { id: number } | null;
  importer: Importer;
  draft: Draft;
  keyphrases: KeyphrasePlace;
  comparing: Comparing;
  indexing: Indexing;
  evaluating: Evaluating;
  installer: Installer;
  batchRuns: BatchRuns;
  place: VocabularyPlace;
  chooseVocabularyFile: () => void;
  show: (screen: ScreenId) => void;
}

export const WorkspaceContext = createContext<WorkspaceState | null>(null);

export function useWorkspace(): WorkspaceState {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error('useWorkspace needs an open project.');
  return workspace;
}
