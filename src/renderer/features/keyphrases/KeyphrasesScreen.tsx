import { Highlighter } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { Button } from '../../components/Button';
import { EmptyState } from '../../components/States';
import { ModelsTab } from '../indexing/models/ModelsTab';
import { useWorkspace } from '../shell/workspace-context';
import { CorpusTab } from './CorpusTab';
import { DocumentTab } from './DocumentTab';
import { useExtractors } from './extractors';
import { MethodsTab } from './MethodsTab';
import type { KeyphraseTab } from './place';
import { TextTab } from './TextTab';
import { TopicsTab } from './TopicsTab';
import './keyphrases.css';

const OVER_DOCUMENTS = [
  { id: 'document', name: 'Document', View: DocumentTab },
  { id: 'methods', name: 'Side by side', View: MethodsTab },
  { id: 'corpus', name: 'Whole corpus', View: CorpusTab },
  { id: 'topics', name: 'Topics', View: TopicsTab },
];

export function KeyphrasesScreen(): ReactNode {
  const { keyphrases, show } = useWorkspace();
  const { tab, set, go } = keyphrases;
  const extractors = useExtractors();
  const noCorpus = (
    <EmptyState
      icon={Highlighter}
      title="Keyphrases say what each document is about"
      actions={
        <>
          <Button onPress={() => show('corpora')}>Go to Corpora</Button>
          <Button onPress={() => go({ tab: 'text' })}>Paste a text</Button>
        </>
      }
    >
      Import some documents to see their keyphrases, or paste a text for a quick try.
    </EmptyState>
  );
  return (
    <Tabs
      className="indexing"
      selectedKey={tab}
      onSelectionChange={(key) => go({ tab: key as KeyphraseTab })}
    >
      <div className="tab-bar">
        <h1>Keyphrases</h1>
        <TabList aria-label="Views of keyphrases">
          {OVER_DOCUMENTS.map(({ id, name }) => (
            <Tab key={id} id={id}>
              {name}
            </Tab>
          ))}
          <Tab id="text">Pasted text</Tab>
          <Tab id="models">Models</Tab>
        </TabList>
      </div>
      {OVER_DOCUMENTS.map(({ id, View }) => (
        <TabPanel key={id} id={id}>
          {set ? extractors && <View set={set} extractors={extractors} /> : noCorpus}
        </TabPanel>
      ))}
      <TabPanel id="text">{extractors && <TextTab extractors={extractors} />}</TabPanel>
      <TabPanel id="models">
        <ModelsTab kind="keyphrases" />
      </TabPanel>
    </Tabs>
  );
}
