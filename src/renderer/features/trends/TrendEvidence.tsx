import { Ban, ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { periodName } from '../../../contract/trend-views';
import type { PeriodSummary, Rate } from '../../../contract/trends';
import { callQuery, useCall } from '../../bridge/queries';
import { Button, IconButton } from '../../components/Button';
import { Select } from '../../components/fields';
import { counted, formatCount, formatRate } from '../../components/format';
import { PassageList } from '../keywords/Passages';
import { useTermMarks } from '../keywords/useTermMarks';
import { withoutTerm, withTerm, type Charting } from './RateChart';
import { isSameTerm, spotAt, type Spot, type ViewProps } from './view-props';

interface Props extends ViewProps, Charting {
  chosen: Spot;
  onBlocked: () => void;
}

/** A term's rate and passages in one period, or in all. */
export function TrendEvidence({
  trends: { settings, periods },
  chosen,
  onChoose,
  charted,
  onChart,
  onBlocked,
}: Props): ReactNode {
  const { period, ...term } = chosen;
  const marks = useTermMarks();
  const rates = useCall('trends.series', { settings, terms: [term] }).data?.[0].rates;
  const p = periods.findIndex(({ label }) => label === period);
  const at = rates?.[p];
  const isCharted = charted.some((other) => isSameTerm(other, term));
  const options = periods.flatMap(({ label, documents, partial }, i) => {
    const holding = rates?.[i] ? `: in ${counted(rates[i].documents, 'document')}` : '';
    return documents > 0
      ? [[label, periodName(label) + (partial ? ' (partial)' : '') + holding] as const]
      : [];
  });

  function block(): void {
    marks.block({ term: term.term, variants: [] });
    onBlocked();
  }

  return (
    <aside className="evidence" aria-label="Evidence">
      <div className="evidence-heading">
        <h2 className="grow">{term.term}</h2>
        <Button
          variant="link"
          icon={ChartLine}
          onPress={() => onChart((isCharted ? withoutTerm : withTerm)(charted, term))}
        >
          {isCharted ? 'Take off chart' : 'Add to chart'}
        </Button>
        <IconButton icon={Ban} label="Block this term" onPress={block} />
      </div>
      <div className="evidence-body">
        <Select
          label="Period of the passages"
          hideLabel
          value={period ?? ''}
          options={[['', 'All periods'], ...options.toReversed()]}
          onChange={(label) => onChoose(spotAt(term, label || null))}
        />
        {at && <Figures at={at} period={periods[p]} />}
        <PassageList
          key={JSON.stringify([chosen, settings.periods])}
          term={term.term}
          passagesAt={(page) => callQuery('trends.passages', { settings, term, period, ...page })}
          highlightsIn={(document) => callQuery('trends.highlights', { settings, term, document })}
        />
      </div>
    </aside>
  );
}

const Figures = ({ at, period }: { at: Rate; period: PeriodSummary }): ReactNode => (
  <div>
    <p>
      <strong>{formatRate(at.rate)} per million words</strong>{' '}
      <span className="muted nowrap">
        (95%: {formatRate(at.low)} to {formatRate(at.high)})
      </span>
    </p>
    <p className="muted">
      {counted(at.count, 'time')} in {counted(at.words, 'word')}
    </p>
    <p className="muted">
      In {formatCount(at.documents)} of {counted(period.documents, 'document')}
    </p>
  </div>
);
