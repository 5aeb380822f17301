import { useState, type ReactNode } from 'react';
import {
  MEASURES,
  type AccuracyResult,
  type ContenderResult,
  type KeyphraseResult,
  type Measure,
} from '../../../contract/evaluation';
import {
  estimateCells,
  estimateColumns,
  fairPlaces,
  formatInterval,
  formatScore,
  howTested,
  leadOf,
  type Lead,
  MEASURE_NAMES,
  scoreTable,
} from '../../../contract/evaluation-tables';
import { Select } from '../../components/fields';
import { counted, formatCount } from '../../components/format';
import { ContenderCell, EstimateBar, EstimateCell, Panel } from './Panel';
import { percent, seriesColour, shortName } from './wording';

const MEANINGS: Record<Measure, string> = {
  precision: 'share right',
  recall: 'share found',
  f1: 'precision and recall in balance',
  ndcg: 'right ones first',
  ap: 'found, and early',
};

const LESSER_MEASURES = MEASURES.filter((name) => name !== 'f1');

const AGAINST_THE_BEST: Record<Lead, ReactNode> = {
  clear: 'Clearly behind',
  'could be chance': <strong>Too close to call</strong>,
  'unfair test': <span className="warning-text">Unfair test</span>,
};

const LEADS: Record<Lead, ReactNode> = {
  clear: <strong>Yes</strong>,
  'could be chance': 'Could be chance',
  'unfair test': <span className="warning-text">Unfair test</span>,
};

interface Props {
  result: AccuracyResult | KeyphraseResult;
}

function verdictOf({
  contenders,
  comparisons,
  goldPerDocument,
  settings: { k },
}: Props['result']): ReactNode {
  const [first, second] = fairPlaces(contenders);
  if (first === undefined) return 'These scores do not show how new documents would fare.';
  const { name, measures } = contenders[first];
  const short = shortName(contenders[first]);
  const lead = comparisons.find((pair) => pair.first === first && pair.second === second);
  const standing = !lead
    ? ''
    : leadOf(lead, contenders) === 'clear'
      ? ' does best, by more than chance'
      : ' is ahead, though it could be by chance';
  return (
    <>
      <strong>
        {short === name ? name : `“${name}” (${short})`}
        {standing}.
      </strong>{' '}
      Of its first {counted(k, 'suggestion')}, {(k * measures.precision.value).toFixed(1)} match what people
      gave, on average. That finds {percent(measures.recall.value)} of a document’s{' '}
      {goldPerDocument.toFixed(1)} right answers.
    </>
  );
}

export function Scores({ result, children }: Props & { children: ReactNode }): ReactNode {
  const { comparisons, documents, settings } = result;
  const contenders: ContenderResult[] = result.contenders;
  const [average, setAverage] = useState<'mean' | 'pooled'>('mean');
  const [best] = fairPlaces(contenders);
  const most = Math.max(...contenders.map(({ measures, pooled }) => Math.max(measures.f1.high, pooled.f1)));
  const isMean = average === 'mean';

  function standingOf(place: number): ReactNode {
    if (contenders[place].seen > 0) return AGAINST_THE_BEST['unfair test'];
    const pair = comparisons.find(({ first, second }) => first === best && second === place);
    return pair ? AGAINST_THE_BEST[leadOf(pair, contenders)] : <strong>Best</strong>;
  }

  return (
    <>
      <p className="verdict">
        {verdictOf(result)} {children}
      </p>
      <Panel
        title={`Scores of the first ${counted(settings.k, 'suggestion')}`}
        table={() => scoreTable(result)}
        controls={
          <Select
            label="Average"
            hideLabel
            value={average}
            options={[
              ['mean', 'Mean over documents'],
              ['pooled', 'Pooled counts'],
            ]}
            onChange={setAverage}
          />
        }
      >
        <div className="plain-table two-lines">
          <table>
            <thead>
              <tr>
                <th>Method or model</th>
                <th colSpan={2}>
                  F1 <small>{MEANINGS.f1}</small>
                </th>
                {contenders.length > 1 && <th>Standing</th>}
                {LESSER_MEASURES.map((name) => (
                  <th key={name} className="number">
                    {MEASURE_NAMES[name]} <small>{MEANINGS[name]}</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {contenders.map((contender, place) => {
                const { measures, pooled, seen } = contender;
                const cell = (name: Measure): ReactNode => (
                  <td key={name} className="number">
                    <span className={name === 'f1' ? 'main-score' : undefined}>
                      {formatScore(isMean ? measures[name].value : pooled[name])}
                    </span>{' '}
                    {isMean && <small>{formatInterval(measures[name])}</small>}
                  </td>
                );
                return (
                  <tr key={contender.name}>
                    <ContenderCell contender={contender} place={place}>
                      <span className={seen > 0 ? 'warning-text' : undefined}>
                        {howTested(contender, Math.min(settings.folds, documents))}
                      </span>
                    </ContenderCell>
                    <td className="bar-cell">
                      <EstimateBar
                        estimate={
                          isMean ? measures.f1 : { value: pooled.f1, low: pooled.f1, high: pooled.f1 }
                        }
                        most={most}
                        colour={seriesColour(place)}
                      />
                    </td>
                    {cell('f1')}
                    {contenders.length > 1 && <td>{standingOf(place)}</td>}
                    {LESSER_MEASURES.map(cell)}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
        <small>
          Scores run from 0 to 1.{' '}
          {isMean
            ? 'Under each is its 95% interval: where the score over many more such documents would probably lie. Standings compare document by document, so a lead can be clear where intervals overlap.'
            : 'Counts are added up before dividing, so a document with more right answers counts for more. The order and the standings are those of the means.'}
        </small>
      </Panel>
      {comparisons.length > 0 && <Differences result={result} />}
    </>
  );
}

function Differences({ result: { contenders, comparisons } }: Props): ReactNode {
  const pairs = comparisons.map((pair) => ({
    ...pair,
    ahead: shortName(contenders[pair.first]),
    behind: shortName(contenders[pair.second]),
    lead: leadOf(pair, contenders),
  }));
  return (
    <Panel
      title="Is the difference real?"
      table={() => ({
        columns: ['ahead', 'behind', ...estimateColumns('f1_difference'), 'wins', 'losses', 'lead'],
        rows: pairs.map(({ ahead, behind, difference, wins, losses, lead }) => [
          ahead,
          behind,
          ...estimateCells(difference),
          wins,
          losses,
          lead,
        ]),
      })}
    >
      <div className="plain-table">
        <table>
          <thead>
            <tr>
              <th>Pair</th>
              <th className="number">Lead in F1</th>
              <th>Real?</th>
            </tr>
          </thead>
          <tbody>
            {pairs.map(({ ahead, behind, difference, wins, losses, lead }) => (
              <tr key={`${ahead} ${behind}`}>
                <td className="wraps">
                  {ahead} <span className="muted">over</span> {behind}
                </td>
                <EstimateCell estimate={difference} />
                <td>
                  {LEADS[lead]}{' '}
                  <small>
                    better on {formatCount(wins)}, worse on {formatCount(losses)}
                  </small>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small>Counted document by document. A lead is real if its whole interval is above 0.</small>
    </Panel>
  );
}
