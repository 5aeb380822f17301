import { ChartLine, X } from 'lucide-react';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { CartesianGrid, LineChart, XAxis, YAxis } from 'recharts';
import { seriesTable } from '../../../contract/trend-tables';
import {
  comparedSpan,
  firstCharted,
  highestRate,
  periodName,
  ratesFrom,
} from '../../../contract/trend-views';
import { MOST_CHARTED, type Changes, type TermName } from '../../../contract/trends';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { ChartCursor, stepFrom } from '../../components/ChartCursor';
import { Choice } from '../../components/fields';
import { formatRate } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { EmptyState, ErrorState } from '../../components/States';
import { colourOf, RateMarks } from './RateMarks';
import { isSameTerm, spotAt, type ViewProps } from './view-props';

export interface Charting {
  charted: TermName[];
  /** Null goes back to Headword's choice. */
  onChart: (terms: TermName[] | null) => void;
}

/** A full chart makes room by dropping its oldest term. */
export const withTerm = (charted: TermName[], { key, term }: TermName): TermName[] =>
  charted.some((other) => isSameTerm(other, { key, term }))
    ? charted
    : [...charted, { key, term }].slice(-MOST_CHARTED);

export const withoutTerm = (charted: TermName[], term: TermName): TermName[] =>
  charted.filter((other) => !isSameTerm(other, term));

interface Props extends ViewProps, Charting {
  isSuggested: boolean;
  changes: Changes | undefined;
}

export function RateChart(props: Props): ReactNode {
  const { trends, chosen, onChoose, charted, onChart, isSuggested, changes } = props;
  const { settings, by } = trends;
  const query = useCall('trends.series', { settings, terms: charted }, { keepPrevious: true });
  // An answer for other periods cannot be drawn on this axis.
  const whole = query.data?.filter(({ rates }) => rates.length === trends.periods.length) ?? [];
  const [showsAll, setShowsAll] = useState(false);
  const start = (changes && comparedSpan(trends.periods, changes))?.[0] ?? firstCharted(trends.periods);
  const first = showsAll ? 0 : start;
  const [series, periods] = [ratesFrom(whole, first), trends.periods.slice(first)];
  const holder = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');

  function step(across: number, down: number): void {
    const term = stepFrom(
      series,
      series.findIndex((one) => isSameTerm(one, chosen)),
      down,
    );
    const period = stepFrom(
      periods,
      periods.findIndex(({ label }) => label === chosen?.period),
      across,
    );
    if (term && period) onChoose(spotAt(term, period.label));
  }

  function add(event: FormEvent): void {
    event.preventDefault();
    const term = typed.trim();
    if (!term) return;
    onChart(withTerm(charted, { term }));
    onChoose({ term, period: null });
    setTyped('');
  }

  const top = highestRate(series, periods) || 1;
  const isAbsent = (term: TermName): boolean =>
    whole.some((one) => isSameTerm(one, term) && one.rates.every((at) => !at?.count));

  return (
    <>
      <form className="view-bar" onSubmit={add}>
        <input
          type="text"
          aria-label="Term to chart"
          placeholder="Any word or phrase"
          maxLength={200}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit">Add</Button>
        {!isSuggested && (
          <Button variant="link" onPress={() => onChart(null)}>
            Suggest terms
          </Button>
        )}
        <span className="muted grow clip">
          Shading shows 95% intervals.
          {periods.some(({ partial }) => partial) && ' A hollow point is partial.'}
        </span>
        {start > 0 && (
          <Choice checked={showsAll} onChange={setShowsAll}>
            From {periodName(trends.periods[0].label)}
          </Choice>
        )}
        <ExportMenu
          label="Export the chart"
          name="Rates over time"
          isDisabled={series.length === 0 || query.isPlaceholderData}
          table={() => seriesTable(whole, trends.periods)}
          chart={() => ({
            element: holder.current,
            title: `Rates in ${settings.selection.target.corpus}, with 95% intervals`,
            legend: series.map(({ term }, i) => ({ label: term, colour: colourOf(i) })),
          })}
        />
      </form>
      <ul className="chips charted" aria-label="Charted terms">
        {charted.map((name, i) => (
          <li key={name.key ?? name.term} className="chip">
            <Button
              variant="quiet"
              className="shrink"
              aria-pressed={isSameTerm(name, chosen)}
              onPress={() => onChoose(spotAt(name, null))}
            >
              <span className="swatch" style={{ background: colourOf(i) }} />
              <span className="clip">{name.term}</span>
              {isAbsent(name) && <small className="warning-text">not found</small>}
            </Button>
            <Button
              variant="quiet"
              className="icon-only"
              icon={X}
              aria-label={`Remove ${name.term}`}
              onPress={() => onChart(withoutTerm(charted, name))}
            />
          </li>
        ))}
      </ul>
      {query.error ? (
        <ErrorState title="The rates could not be counted" error={query.error} onRetry={query.refetch} />
      ) : charted.length === 0 ? (
        <EmptyState icon={ChartLine} title="No terms to chart">
          Type a word or phrase above.
        </EmptyState>
      ) : (
        <ChartCursor
          ref={holder}
          className="rate-chart"
          label="The chart. Left and right choose a period, and up and down a term."
          current={chosen && `${chosen.term} ${chosen.period ?? ''}`}
          onStep={step}
        >
          <LineChart
            responsive
            className="chart"
            accessibilityLayer={false}
            aria-label="Rates of the charted terms, by period"
            data={periods.map((_, index) => ({ index, top }))}
            margin={{ top: 12, right: 32, bottom: 4, left: 12 }}
          >
            <CartesianGrid vertical={false} />
            <XAxis
              type="number"
              dataKey="index"
              domain={[-0.5, periods.length - 0.5]}
              ticks={[...periods.keys()]}
              interval="equidistantPreserveEnd"
              minTickGap={16}
              tickFormatter={(index: number) => periodName(periods[index]?.label ?? '')}
              height={42}
              label={{
                value: { year: 'Year', month: 'Month', range: 'Period' }[by],
                position: 'insideBottom',
                offset: 5,
              }}
            />
            <YAxis
              type="number"
              dataKey="top"
              domain={[0, 'auto']}
              tickCount={6}
              niceTicks="snap125"
              tickFormatter={formatRate}
              width={64}
              label={{ value: 'Per million words', angle: -90, position: 'insideLeft', textAnchor: 'middle' }}
            />
            <RateMarks {...props} periods={periods} series={series} />
          </LineChart>
        </ChartCursor>
      )}
    </>
  );
}
