import { useQueryClient } from '@tanstack/react-query';
import { EyeOff, Hourglass, Settings2 } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { JobProgress } from '../../../contract/jobs';
import type { VocabularySummary } from '../../../contract/vocabulary';
import { call } from '../../bridge/call';
import { useCall } from '../../bridge/queries';
import { IconButton } from '../../components/Button';
import { Select } from '../../components/fields';
import { languageName } from '../../components/format';
import { EmptyState, ErrorState, FaultBoundary } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';
import { ChecksTab } from './checks/ChecksTab';
import { ConceptsTab } from './editor/ConceptsTab';
import { GrowTab } from './growth/GrowTab';
import { HistoryTab } from './HistoryTab';
import { PublishTab } from './publishing/PublishTab';
import { refreshVocabularies } from './refresh';
import { SettingsDialog } from './SettingsDialog';
import { UndoButtons } from './UndoButtons';
import { ExclusionsDialog } from './usage/ExclusionsDialog';
import type { VocabularyTab } from './useVocabularyPlace';
import { VocabularyContext, type VocabularyState } from './vocabulary-context';

const TABS: [id: VocabularyTab, name: string, View: ComponentType][] = [
  ['concepts', 'Concepts', ConceptsTab],
  ['grow', 'Grow', GrowTab],
  ['checks', 'Checks', ChecksTab],
  ['publish', 'Publish', PublishTab],
  ['history', 'History', HistoryTab],
];

export function VocabularyView({ vocabulary }: { vocabulary: VocabularySummary }): ReactNode {
  const { place } = useWorkspace();
  const client = useQueryClient();
  const [progress, setProgress] = useState<JobProgress>();
  const [isConfiguring, setConfiguring] = useState(false);
  const [isExcluding, setExcluding] = useState(false);
  const language = place.language ?? vocabulary.language;
  const input = { vocabulary: vocabulary.id, language };
  const {
    data: overview,
    error,
    refetch,
  } = useCall('vocabulary.overview', input, { keepPrevious: true, onProgress: setProgress });

  if (error) return <ErrorState title="The vocabulary could not be opened" error={error} onRetry={refetch} />;
  if (!overview) {
    const bar = <progress aria-label="Opening the vocabulary" max={1} value={progress?.done || undefined} />;
    return progress && <EmptyState icon={Hourglass} title={`${progress.stage}…`} actions={bar} />;
  }

  const refresh = (): Promise<void> => refreshVocabularies(client);
  const state: VocabularyState = {
    vocabulary,
    overview,
    language,
    refresh,
    selected: place.selected,
    select: (selected) => place.go({ selected }),
    open: (selected) => place.go({ selected, tab: 'concepts' }),
    edit: async (...edits) => {
      const result = await call('vocabulary.edit', { ...input, edits });
      await refresh();
      return result;
    },
  };
  const languages = [...new Set([vocabulary.language, language, ...overview.languages])];

  return (
    <VocabularyContext value={state}>
      <Tabs
        className="vocabulary"
        selectedKey={place.tab}
        onSelectionChange={(tab) => place.go({ tab: tab as VocabularyTab })}
      >
        <div className="tab-bar">
          <TabList aria-label="Work on the vocabulary">
            {TABS.map(([id, name]) => (
              <Tab key={id} id={id}>
                {name}
              </Tab>
            ))}
          </TabList>
          <div className="row">
            {languages.length > 1 && (
              <Select
                label="Show names in"
                hideLabel
                value={language}
                options={languages.map((tag) => [tag, languageName(tag)])}
                onChange={(tag) => place.go({ language: tag })}
              />
            )}
            <UndoButtons />
            <IconButton icon={EyeOff} label="Concepts never to suggest" onPress={() => setExcluding(true)} />
            <IconButton icon={Settings2} label="Vocabulary settings" onPress={() => setConfiguring(true)} />
          </div>
        </div>
        {TABS.map(([id, , View]) => (
          <TabPanel key={id} id={id} className="vocabulary-panel">
            <FaultBoundary>
              <View />
            </FaultBoundary>
          </TabPanel>
        ))}
      </Tabs>
      {isConfiguring && <SettingsDialog vocabulary={vocabulary} onClose={() => setConfiguring(false)} />}
      {isExcluding && (
        <ExclusionsDialog vocabulary={{ ...vocabulary, language }} onClose={() => setExcluding(false)} />
      )}
    </VocabularyContext>
  );
}
