import { Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { suggestedTerms } from '../../../contract/trend-views';
import type { Changes, TermName, Trends } from '../../../contract/trends';
import { useCall } from '../../bridge/queries';
import type { Live } from '../../bridge/useLiveCall';
import { LiveStatus } from '../../components/LiveStatus';
import { ErrorState } from '../../components/States';
import { ChangeLists } from './ChangeLists';
import { HeatMap } from './HeatMap';
import { MethodShares } from './MethodShares';
import { PeriodTable } from './PeriodTable';
import { RateChart } from './RateChart';
import { TrendEvidence } from './TrendEvidence';
import type { TrendControls } from './useTrendDraft';
import { spotAt, type Spot } from './view-props';

interface Props {
  trends: Trends;
  live: Live<Trends>;
  controls: TrendControls;
  view: string;
  onView: (view: string) => void;
}

function firstSpot(terms: TermName[], changes: Changes | undefined): Spot | undefined {
  return changes && terms.length > 0 ? spotAt(terms[0], changes.period) : undefined;
}

export function TrendResults({ trends, live, controls: { draft, change }, view, onView }: Props): ReactNode {
  const { settings, periods, notes } = trends;
  const { comparison } = draft;
  const query = useCall('trends.changes', { settings, comparison }, { keepPrevious: true });
  const changes = query.data;
  const suggested = changes ? suggestedTerms(periods, changes) : [];
  const charted = draft.charted ?? suggested;
  const onChart = (terms: TermName[] | null): void => change({ charted: terms });

  // A choice is of one collection, and its period may go when the periods change.
  const scope = JSON.stringify(settings.selection.target);
  const [choice, setChoice] = useState<{ scope: string; spot: Spot } | null>(null);
  const spot = choice?.scope === scope ? choice.spot : firstSpot(suggested, changes);
  const chosen = spot && (periods.some(({ label }) => label === spot.period) ? spot : spotAt(spot, null));
  const shared = { trends, chosen, onChoose: (next: Spot) => setChoice({ scope, spot: next }) };
  const stale = { 'data-stale': !live.isCurrent || query.isPlaceholderData || undefined };

  return (
    <div className="results trends">
      <Tabs className="result-views" selectedKey={view} onSelectionChange={(key) => onView(String(key))}>
        <div className="tab-bar">
          <TabList aria-label="Views of the trends">
            <Tab id="changes">What changed</Tab>
            <Tab id="periods">By period</Tab>
            <Tab id="chart">Chart</Tab>
            <Tab id="map">Heat map</Tab>
            <Tab id="methods">Compare methods</Tab>
          </TabList>
          <LiveStatus live={live} />
        </div>
        <TabPanel id="changes" {...stale}>
          {query.error && (
            <ErrorState
              title="The periods could not be compared"
              error={query.error}
              onRetry={query.refetch}
            />
          )}
          {changes && (
            <ChangeLists
              {...shared}
              changes={changes}
              comparison={comparison}
              onCompare={(next) => {
                setChoice(null);
                change({ comparison: next });
              }}
            />
          )}
        </TabPanel>
        <TabPanel id="periods" {...stale}>
          <PeriodTable {...shared} />
        </TabPanel>
        <TabPanel id="chart" {...stale}>
          <RateChart
            {...shared}
            changes={changes}
            charted={charted}
            isSuggested={draft.charted === null}
            onChart={onChart}
          />
        </TabPanel>
        <TabPanel id="map" {...stale}>
          <HeatMap {...shared} />
        </TabPanel>
        <TabPanel id="methods" {...stale}>
          <MethodShares trends={trends} />
        </TabPanel>
        {notes.length > 0 && (
          <div className="notes" role="note" tabIndex={0}>
            <Info aria-hidden />
            <p>{notes.join(' ')}</p>
          </div>
        )}
      </Tabs>
      {chosen && view !== 'methods' && (
        <TrendEvidence
          {...shared}
          chosen={chosen}
          charted={charted}
          onChart={onChart}
          onBlocked={() => setChoice(null)}
        />
      )}
    </div>
  );
}
