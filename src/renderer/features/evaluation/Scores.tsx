import { useState, type ReactNode } from 'react';
import { MEASURES, type AccuracyResult, type Measure } from '../../../contract/evaluation';
import {
  estimateCells,
  estimateColumns,
  howTested,
  leadOf,
  type Lead,
  MEASURE_NAMES,
  scoreTable,
} from '../../../contract/evaluation-tables';
import { Select } from '../../components/fields';
import { counted, formatCount } from '../../components/format';
import { CurvePanel } from './CurvePanel';
import { EstimateCell, Panel, Swatch } from './Panel';
import { percent, seriesColour } from './wording';

const MEANINGS: Record<Measure, string> = {
  precision: 'suggestions that are right',
  recall: 'right answers found',
  f1: 'the two in balance',
  ndcg: 'right ones come first',
};

const LEADS: Record<Lead, ReactNode> = {
  clear: <strong>Yes</strong>,
  'could be chance': 'Could be chance',
  'unfair test': <span className="warning-text">Unfair test</span>,
};

interface Props {
  result: AccuracyResult;
}

/** A model that has seen the answers cannot win. */
function verdictOf({ contenders, comparisons, goldPerDocument, settings: { k } }: AccuracyResult): ReactNode {
  const [first, second] = [...contenders.keys()].filter((place) => contenders[place].seen === 0);
  if (first === undefined) return 'These scores do not show how new documents would fare.';
  const { name, measures } = contenders[first];
  const lead = comparisons.find((pair) => pair.first === first && pair.second === second);
  const standing = !lead
    ? ''
    : leadOf(lead, contenders) === 'clear'
      ? ' does best'
      : ' is ahead, though it could be by chance';
  return (
    <>
      <strong>
        {name}
        {standing}.
      </strong>{' '}
      Of its first {counted(k, 'suggestion')}, {(k * measures.precision.value).toFixed(1)} match what people
      gave, on average. That finds {percent(measures.recall.value)} of a document’s{' '}
      {goldPerDocument.toFixed(1)} right answers.
    </>
  );
}

export function Scores({ result, children }: Props & { children: ReactNode }): ReactNode {
  const { contenders, comparisons, documents, settings } = result;
  return (
    <>
      <p className="verdict">
        {verdictOf(result)} {children}
      </p>
      <Panel
        title={`Scores of the first ${counted(settings.k, 'suggestion')}`}
        table={() => scoreTable(result)}
      >
        <div className="plain-table">
          <table>
            <thead>
              <tr>
                <th>Method or model</th>
                {MEASURES.map((name) => (
                  <th key={name} className="number">
                    {MEASURE_NAMES[name]} <small>{MEANINGS[name]}</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {contenders.map((contender, place) => (
                <tr key={contender.name}>
                  <td className="wraps">
                    <Swatch colour={seriesColour(place)} />
                    {contender.name}{' '}
                    <small className={contender.seen > 0 ? 'warning-text' : undefined}>
                      {howTested(contender, Math.min(settings.folds, documents))}
                    </small>
                  </td>
                  {MEASURES.map((name) => (
                    <EstimateCell key={name} estimate={contender.measures[name]} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <small>
          Scores run from 0 to 1. Beside each is its 95% interval: where the score over many more such
          documents would probably lie.
        </small>
      </Panel>
      <div className="evaluation-pair">
        <ScoresByK result={result} />
        {comparisons.length > 0 && <Differences result={result} />}
      </div>
    </>
  );
}

function ScoresByK({ result: { contenders, settings } }: Props): ReactNode {
  const [measure, setMeasure] = useState<Measure>('f1');
  return (
    <CurvePanel
      title="How many to suggest"
      controls={
        <Select
          label="Measure"
          hideLabel
          value={measure}
          options={MEASURES.map((name) => [name, MEASURE_NAMES[name]] as const)}
          onChange={setMeasure}
        />
      }
      x={{ label: 'Suggestions for each document', mark: { at: settings.k, label: 'scored' } }}
      y={{ label: MEASURE_NAMES[measure] }}
      curves={contenders.map(({ name, byK }, place) => ({
        label: name,
        colour: seriesColour(place),
        points: byK.map((measures, i) => ({ x: i + 1, y: measures[measure] })),
      }))}
      table={() => ({
        columns: ['name', 'k', ...MEASURES],
        rows: contenders.flatMap(({ name, byK }) =>
          byK.map((measures, i) => [name, i + 1, ...MEASURES.map((each) => measures[each])]),
        ),
      })}
    >
      More suggestions find more, but more of them are wrong.
    </CurvePanel>
  );
}

function Differences({ result: { contenders, comparisons } }: Props): ReactNode {
  const pairs = comparisons.map((pair) => ({
    ...pair,
    ahead: contenders[pair.first].name,
    behind: contenders[pair.second].name,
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
      <div className="plain-table two-lines">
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
                  {ahead} <small>over {behind}</small>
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
