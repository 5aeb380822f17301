import { memo, useMemo, useRef, type ReactNode } from 'react';
import { CartesianGrid, ReferenceLine, ScatterChart, XAxis, YAxis, ZIndexLayer } from 'recharts';
import type { Selection, SelectionSource } from '../../../contract/selection';
import { useCall } from '../../bridge/queries';
import { ChartCursor, stepFrom } from '../../components/ChartCursor';
import { describeSet } from '../../components/conditions';
import { ExportMenu } from '../../components/results/ExportMenu';
import { ErrorState } from '../../components/States';
import { formatTick, logAxis } from './log-axis';
import { isAbsent, ScatterMarks, zeroBandWidth } from './ScatterMarks';

/** More would be a blot. */
const MOST_KEYWORDS = 400;
/** Above Recharts' grid and reference lines. */
const MARKS_LAYER = 600;

interface Props {
  selection: Selection;
  source: SelectionSource;
  chosen: string | undefined;
  onChoose: (key: string) => void;
}

export const RateScatter = memo(function RateScatter({
  selection,
  source,
  chosen,
  onChoose,
}: Props): ReactNode {
  const {
    data: commonest,
    error,
    refetch,
  } = useCall('selection.scatter', { source }, { keepPrevious: true });
  const legend = useRef<HTMLParagraphElement>(null);
  const keywords = useMemo(() => selection.keywords.slice(0, MOST_KEYWORDS), [selection]);
  const others = useMemo(() => {
    const listed = new Set(selection.keywords.map(({ key }) => key));
    return commonest?.filter(({ key }) => !listed.has(key));
  }, [commonest, selection]);
  if (error) return <ErrorState title="The plot could not be drawn" error={error} onRetry={refetch} />;
  if (!others) return null;

  const terms = [...keywords, ...others];
  const place = terms.findIndex(({ key }) => key === chosen);
  function step(across: number, down: number): void {
    const next = stepFrom(terms, place, across + down);
    if (next) onChoose(next.key);
  }
  const x = logAxis(
    terms.filter((term) => !isAbsent(term)).map(({ contextRate }) => contextRate),
    7,
  );
  const y = logAxis(
    terms.map(({ targetRate }) => targetRate),
    7,
  );
  const band = zeroBandWidth(keywords, others);
  const equalFrom = Math.max(x.domain[0], y.domain[0]);
  const equalTo = Math.min(x.domain[1], y.domain[1]);

  return (
    <>
      <p ref={legend} className="legend">
        <span className="legend-keyword">
          {selection.keywords.length > MOST_KEYWORDS ? `First ${MOST_KEYWORDS} keywords` : 'Keywords'}
        </span>
        <span className="legend-other">Other common terms</span>
        <span className="legend-equal">Equal rates</span>
        <span className="muted">Up and to the left is more distinctive.</span>
        <ExportMenu
          label="Export the plot"
          name="Target against context"
          table={() => ({
            columns: ['term', 'keyword', 'count', 'target_per_million', 'context_per_million'],
            rows: terms.map((row, i) => [
              row.term,
              i < keywords.length,
              row.count,
              row.targetRate,
              row.contextRate,
            ]),
          })}
          chart={() => ({
            element: legend.current?.nextElementSibling ?? null,
            title: `${describeSet(selection.settings.target)} against its context`,
            legend: [
              { label: 'Keywords', colour: 'var(--accent)' },
              { label: 'Other common terms', colour: 'var(--neutral-mark)' },
            ],
          })}
        />
      </p>
      <ChartCursor
        className="scatter-place"
        label="The plot. Arrows choose a term."
        current={terms[place]?.term}
        onStep={step}
      >
        <ScatterChart
          responsive
          className="chart scatter-chart"
          accessibilityLayer={false}
          role="img"
          aria-label="Each term’s rate in the target against its rate in the context. The List view has the same figures."
          data={terms}
          margin={{ top: 8, right: 20, bottom: 6, left: 12 }}
        >
          <CartesianGrid />
          <XAxis
            type="number"
            dataKey="contextRate"
            scale="log"
            {...x}
            allowDataOverflow
            padding={{ left: band }}
            tickFormatter={formatTick}
            height={42}
            label={{ value: 'Rate in the context, per million words (log scale)', position: 'insideBottom' }}
          />
          <YAxis
            type="number"
            dataKey="targetRate"
            scale="log"
            {...y}
            allowDataOverflow
            tickFormatter={formatTick}
            width={66}
            label={{
              value: 'Rate in the target, per million words (log scale)',
              angle: -90,
              position: 'insideLeft',
              textAnchor: 'middle',
            }}
          />
          {equalFrom < equalTo && (
            <ReferenceLine
              className="diagonal"
              ifOverflow="visible"
              segment={[
                { x: equalFrom, y: equalFrom },
                { x: equalTo, y: equalTo },
              ]}
            />
          )}
          <ZIndexLayer zIndex={MARKS_LAYER}>
            <ScatterMarks
              keywords={keywords}
              others={others}
              band={band}
              chosen={chosen}
              onChoose={onChoose}
            />
          </ZIndexLayer>
        </ScatterChart>
      </ChartCursor>
    </>
  );
});
