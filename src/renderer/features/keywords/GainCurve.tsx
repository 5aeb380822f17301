import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, useRef, useState, type ReactNode } from 'react';
import {
  CartesianGrid,
  Line,
  LineChart,
  ReferenceArea,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import type { Selection } from '../../../contract/selection';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { counted, formatCount } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { useSteps } from '../../components/useSteps';
import { useWorkspace } from '../shell/workspace-context';
import { formatTick, logAxis } from './log-axis';

const HORIZONS = [100, 200, 500, 1000];

interface Props {
  selection: Selection;
  isLive: boolean;
  isCurrent: boolean;
}

/** A short list cannot show where more keywords stop helping, so the curve runs on past its end. */
function useLongerSelection(
  { selection, isLive, isCurrent }: Props,
  wanted: boolean,
): { curve: Selection; isStale: boolean } {
  const { settings, keywords } = selection;
  const k = HORIZONS.find((size) => size > settings.k);
  const longer = wanted && isLive && k && keywords.length >= settings.k ? { ...settings, k } : null;
  // It waits for the list itself, which is what the person is waiting for.
  const { data, isPlaceholderData } = useCall('selection.run', isCurrent ? longer : null, {
    keepPrevious: true,
  });
  return longer && data
    ? { curve: data, isStale: isPlaceholderData }
    : { curve: selection, isStale: !isCurrent };
}

/** The first drawing of the list and its chart all at once is a noticeable stall. */
const Drawn = { list: 0, frame: 1, axes: 2, curve: 3 } as const;

export function GainCurve(props: Props): ReactNode {
  const { draft } = useWorkspace();
  const [isOpen, setOpen] = useState(true);
  const { curve, isStale } = useLongerSelection(props, isOpen);
  const drawn = useSteps(Drawn.curve);
  const section = useRef<HTMLElement>(null);
  const { levelsOffAt } = curve;
  const listed = props.selection.keywords.length;

  return (
    <section
      ref={section}
      className="gain"
      aria-label="Gain curve"
      data-stale={(isStale && props.isCurrent) || undefined}
    >
      <div className="row">
        <Button
          variant="quiet"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onPress={() => setOpen(!isOpen)}
        >
          <strong>What each keyword adds</strong>
        </Button>
        <span className="muted grow clip">
          {isOpen &&
            (levelsOffAt === null
              ? `The curve does not level off within ${counted(curve.keywords.length, 'keyword')}.`
              : `After ${formatCount(levelsOffAt)}, more keywords add little.`)}
        </span>
        {isOpen && props.isLive && levelsOffAt !== null && levelsOffAt !== listed && (
          <Button
            variant="link"
            className="steady"
            isDisabled={isStale}
            onPress={() => draft.change({ k: levelsOffAt })}
          >
            Keep {formatCount(levelsOffAt)}
          </Button>
        )}
        {isOpen && (
          <ExportMenu
            label="Export the curve"
            name="Gain curve"
            chart={() => ({ element: section.current, title: 'What each keyword adds' })}
          />
        )}
      </div>
      {isOpen &&
        (drawn >= Drawn.frame ? (
          <GainChart curve={curve} listed={listed} drawn={drawn} />
        ) : (
          <div className="gain-chart" />
        ))}
    </section>
  );
}

const GainChart = memo(function GainChart({
  curve: { keywords, levelsOffAt },
  listed,
  drawn,
}: {
  curve: Selection;
  listed: number;
  drawn: number;
}): ReactNode {
  // A gain of zero has no place on a log axis, and is a gap.
  const points = keywords.map(({ rank, term, gain }) => ({ rank, term, gain: gain > 0 ? gain : null }));
  const axis = logAxis(
    keywords.map(({ gain }) => gain),
    4,
  );
  return (
    <LineChart
      responsive
      className="chart gain-chart"
      aria-label="Gain of each keyword, by rank"
      data={points}
      margin={{ top: 4, right: 20, bottom: 0, left: 8 }}
    >
      {drawn >= Drawn.axes && (
        <>
          <XAxis
            type="number"
            dataKey="rank"
            domain={[0, keywords.length]}
            allowDecimals={false}
            tickCount={6}
            tickFormatter={formatCount}
            height={36}
            label={{ value: 'Rank', position: 'insideBottom', offset: 5 }}
          />
          <YAxis
            type="number"
            scale="log"
            {...axis}
            interval={0}
            tickFormatter={formatTick}
            width={64}
            label={{ value: 'Gain (log)', angle: -90, position: 'insideLeft', textAnchor: 'middle' }}
          />
        </>
      )}
      {drawn >= Drawn.curve && (
        <>
          <CartesianGrid vertical={false} />
          <ReferenceArea
            x1={0}
            x2={Math.min(listed, keywords.length)}
            className="listed-area"
            label={{ value: 'in the list', position: 'insideBottomLeft' }}
          />
          {levelsOffAt !== null && (
            <ReferenceLine
              x={levelsOffAt}
              className="levels-off"
              label={{ value: 'levels off', position: 'insideTopLeft' }}
            />
          )}
          <Tooltip
            isAnimationActive={false}
            content={({ payload }) => {
              const point = payload.at(0)?.payload as (typeof points)[number] | undefined;
              return (
                point && (
                  <div className="tooltip">
                    {point.rank}. <strong>{point.term}</strong> adds{' '}
                    {point.gain ? formatTick(point.gain) : 'nothing'}
                  </div>
                )
              );
            }}
          />
          <Line
            dataKey="gain"
            stroke="var(--accent)"
            strokeWidth={2}
            dot={keywords.length === 1}
            isAnimationActive={false}
          />
        </>
      )}
    </LineChart>
  );
});
