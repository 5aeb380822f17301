import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, XAxis, YAxis, type BarShapeProps } from 'recharts';
import type { ValueCount } from '../../../contract/browsing';
import { counted, formatCount } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';

const MARGIN = { top: 16, right: 12, bottom: 0, left: 4 };
/** With more bars than this, their counts would run together. */
const MOST_NUMBERED = 8;
const NAMED = { level: 3, most: 12 };
const SLANTED = { angle: -40, textAnchor: 'end', height: 72 } as const;

interface Props {
  title: string;
  axis: string;
  note?: string;
  /** The bars are in no order of their own, so each needs its name. */
  isNominal?: boolean;
  bars: ValueCount[];
  nameOf: (value: string) => string;
  onOpen: (value: string) => void;
}

/** The bars are one tab stop, and arrows move between them. */
function stepBetweenBars({ key, target, currentTarget }: KeyboardEvent): void {
  const bars = [...currentTarget.querySelectorAll<SVGElement>('.count-bar')];
  const place = bars.indexOf(target as SVGElement);
  if (place >= 0) bars[place + Number(key === 'ArrowRight') - Number(key === 'ArrowLeft')]?.focus();
}

/** Numbers of documents as bars, each leading to its documents. */
export function CountChart({ title, axis, note, isNominal, bars, nameOf, onOpen }: Props): ReactNode {
  const section = useRef<HTMLElement>(null);
  const all = bars.map((bar) => ({ ...bar, name: nameOf(bar.value) }));
  const data = isNominal ? all.slice(0, NAMED.most) : all;

  function drawBar({ x, y, width, height, index, payload }: BarShapeProps): ReactNode {
    // Not `data[index]`: Recharts draws the earlier bars once more after the data has changed.
    const { value, name, documents } = payload as (typeof data)[number];
    const label = `${name}: ${counted(documents, 'document')}`;
    return (
      documents > 0 && (
        <g
          className="count-bar"
          role="button"
          aria-label={label}
          tabIndex={index === 0 ? 0 : -1}
          onClick={() => onOpen(value)}
          onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && onOpen(value)}
        >
          <title>{label}</title>
          {/* The whole column takes the click, since a bar may be too low to hit. */}
          <rect
            x={x}
            y={MARGIN.top}
            width={width}
            height={Math.max(0, y + height - MARGIN.top)}
            fillOpacity={0}
          />
          <rect x={x} y={y} width={width} height={height} />
          {data.length <= MOST_NUMBERED && (
            <text x={x + width / 2} y={y - 4} textAnchor="middle">
              {formatCount(documents)}
            </text>
          )}
        </g>
      )
    );
  }

  return (
    <section ref={section} className="count-chart" aria-label={title} onKeyDown={stepBetweenBars}>
      <div className="row">
        <h3 className="nowrap">{title}</h3>
        <span className="muted grow clip">
          {data.length < all.length ? `${data.length} of ${all.length}` : note}
        </span>
        <ExportMenu
          label={`Export ${title.toLowerCase()}`}
          name={title}
          isDisabled={data.length === 0}
          table={() => ({ columns: [axis, 'Documents'], rows: all.map((bar) => [bar.name, bar.documents]) })}
          chart={() => ({ element: section.current, title })}
        />
      </div>
      {data.length > 0 && (
        <BarChart responsive accessibilityLayer={false} className="chart" data={data} margin={MARGIN}>
          <CartesianGrid vertical={false} />
          <XAxis
            dataKey="name"
            height={40}
            interval={isNominal ? 0 : 'equidistantPreserveStart'}
            {...(isNominal && data.length > NAMED.level && SLANTED)}
            label={{ value: axis, position: 'insideBottom', offset: 4 }}
          />
          <YAxis
            allowDecimals={false}
            niceTicks="snap125"
            tickFormatter={formatCount}
            width={64}
            label={{ value: 'Documents', angle: -90, position: 'insideLeft', textAnchor: 'middle' }}
          />
          <Bar
            dataKey="documents"
            maxBarSize={56}
            minPointSize={(documents) => (documents ? 2 : 0)}
            isAnimationActive={false}
            shape={drawBar}
          />
        </BarChart>
      )}
    </section>
  );
}
