import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useWorkspace } from '../shell/workspace-context';
import { ExportTab } from './export/ExportTab';
import { ModelsTab } from './models/ModelsTab';
import type { IndexingPlace } from './place';
import { ReviewTab } from './review/ReviewTab';
import './indexing.css';

export function IndexingScreen(): ReactNode {
  const [{ tab }, go] = useWorkspace().indexing;
  return (
    <Tabs
      className="indexing"
      selectedKey={tab}
      onSelectionChange={(key) => go({ tab: key as IndexingPlace['tab'] })}
    >
      <div className="tab-bar">
        <h1>Indexing</h1>
        <TabList aria-label="Parts of indexing">
          <Tab id="review">Review</Tab>
          <Tab id="models">Models</Tab>
          <Tab id="export">Export</Tab>
        </TabList>
      </div>
      <TabPanel id="review">
        <ReviewTab />
      </TabPanel>
      <TabPanel id="models">
        <ModelsTab kind="subjects" />
      </TabPanel>
      <TabPanel id="export">
        <ExportTab />
      </TabPanel>
    </Tabs>
  );
}
