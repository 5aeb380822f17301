import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useWorkspace } from '../shell/workspace-context';
import { FingerprintsTab } from './FingerprintsTab';
import { RunsTab } from './RunsTab';
import './compare.css';

export function CompareScreen(): ReactNode {
  const [{ tab }, change] = useWorkspace().comparing;
  return (
    <Tabs className="compare" selectedKey={tab} onSelectionChange={(key) => change({ tab: String(key) })}>
      <div className="tab-bar">
        <h1>Compare</h1>
        <TabList aria-label="What to compare">
          <Tab id="fingerprints">Fingerprints</Tab>
          <Tab id="runs">Runs</Tab>
        </TabList>
      </div>
      <TabPanel id="fingerprints">
        <FingerprintsTab />
      </TabPanel>
      <TabPanel id="runs">
        <RunsTab />
      </TabPanel>
    </Tabs>
  );
}
