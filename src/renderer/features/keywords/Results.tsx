import { Info, SearchX } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { Selection } from '../../../contract/selection';
import { useCall } from '../../bridge/queries';
import { counted } from '../../components/format';
import { useShortcuts } from '../../components/shortcuts';
import { EmptyState } from '../../components/States';
import { Comparison } from './Comparison';
import { Evidence } from './Evidence';
import { GainCurve } from './GainCurve';
import { KeywordTable } from './KeywordTable';
import { RateScatter } from './RateScatter';
import { RepresentativenessSummary } from './Representativeness';
import { evidenceSource } from './sources';
import { useTermMarks, type Spellings, type TermMarks } from './useTermMarks';

interface Props {
  selection: Selection;
  /** Set for a saved run, which cannot be changed. */
  runId: number | undefined;
  isCurrent: boolean;
  status: ReactNode;
  view: string;
  onView: (view: string) => void;
}

export function Results({ selection, runId, isCurrent, status, view, onView }: Props): ReactNode {
  const { keywords, settings, notes } = selection;
  const isLive = runId === undefined;
  const source = useMemo(
    () => (runId === undefined ? evidenceSource(selection) : { run: runId }),
    [selection, runId],
  );

  // The chosen term outlasts a new ranking, but not a new set of candidates, which may lack it.
  const scope = JSON.stringify([
    runId,
    settings.target,
    settings.sources,
    settings.candidates,
    settings.minDf,
  ]);
  const [choice, setChoice] = useState<{ scope: string; key: string } | null>(null);
  const chosen = choice?.scope === scope ? choice.key : keywords.at(0)?.key;
  const choose = useCallback(
    (key: string | undefined) => setChoice(key === undefined ? null : { scope, key }),
    [scope],
  );

  useShortcuts([
    'The selected keyword',
    [
      ['Pin', ['P']],
      ['Block', ['B']],
      ['Add to the stop list', ['S']],
    ],
  ]);
  const termMarks = useTermMarks();
  const leavingOut =
    (how: 'block' | 'stop') =>
    (term: Spellings): void => {
      const index = keywords.findIndex((keyword) => keyword.term === term.term);
      // Moving on lets a person work down the list with one key.
      if (index < 0 || keywords[index].key === chosen)
        choose((keywords[index + 1] ?? keywords[index - 1])?.key);
      termMarks[how](term);
    };
  const marks: TermMarks | null = isLive
    ? { ...termMarks, block: leavingOut('block'), stop: leavingOut('stop') }
    : null;
  const shared = { selection, chosen, onChoose: choose };

  return (
    <div className="results">
      <Tabs
        className="result-views"
        selectedKey={!isLive && view === 'compare' ? 'list' : view}
        onSelectionChange={(key) => onView(String(key))}
      >
        <div className="tab-bar">
          <TabList aria-label="Views of the keywords">
            <Tab id="list">List</Tab>
            <Tab id="scatter">Target against context</Tab>
            <Tab id="compare" isDisabled={!isLive}>
              Compare methods
            </Tab>
          </TabList>
          {status}
        </div>
        {notes.length > 0 && (
          <div className="notes" role="note" tabIndex={0}>
            <Info aria-hidden />
            <p>{notes.join(' ')}</p>
          </div>
        )}
        <TabPanel id="list" data-stale={!isCurrent || undefined}>
          {keywords.length === 0 ? (
            <EmptyState icon={SearchX} title="No keywords">
              Choose a larger target, lower the least number of documents in Settings, or block fewer terms.
            </EmptyState>
          ) : (
            <>
              <KeywordTable {...shared} marks={marks} />
              <GainCurve selection={selection} isLive={isLive} isCurrent={isCurrent} />
            </>
          )}
        </TabPanel>
        <TabPanel id="scatter" data-stale={!isCurrent || undefined}>
          <RateScatter {...shared} source={source} />
        </TabPanel>
        <TabPanel id="compare">
          <Comparison {...shared} />
        </TabPanel>
        <Summary selection={selection} showKeys={isLive && view === 'list'} />
      </Tabs>
      {chosen !== undefined && (
        <Evidence
          source={source}
          termKey={chosen}
          keyword={keywords.find(({ key }) => key === chosen)}
          marks={marks}
          onChoose={choose}
        />
      )}
    </div>
  );
}

function Summary({ selection, showKeys }: { selection: Selection; showKeys: boolean }): ReactNode {
  const { keywords, candidates, settings, correspondence } = selection;
  const { data: methods } = useCall('selection.methods', {});
  const parts = [
    `${counted(keywords.length, 'keyword')} from ${counted(candidates, 'candidate')}`,
    // There is no room for both.
    correspondence === null
      ? methods?.find(({ id }) => id === settings.method)?.name
      : `Category correspondence ${correspondence.toFixed(2)}`,
  ];
  return (
    <div className="status-bar">
      <span className="clip" role="status">
        {parts.filter(Boolean).join(' · ')}
      </span>
      <RepresentativenessSummary selection={selection} />
      <span className="grow" />
      {showKeys && (
        <span id="keyword-keys" className="nowrap">
          <kbd>P</kbd> pin <kbd>B</kbd> block <kbd>S</kbd> stop list
        </span>
      )}
    </div>
  );
}
