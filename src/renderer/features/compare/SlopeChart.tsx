import { useEffect, useRef, type ReactNode } from 'react';
import type { TermChange } from '../../../contract/comparing';
import type { RunSummary } from '../../../contract/selection';
import { ChartCursor, stepFrom } from '../../components/ChartCursor';
import { shorten } from './sides';

interface Props {
  changes: TermChange[];
  runs: RunSummary[];
  chosen: TermChange;
  onChoose: (change: TermChange) => void;
}

export const SLOPE_LEGEND = [
  { label: 'Left', colour: 'var(--accent)' },
  { label: 'Entered', colour: 'var(--emphasis)' },
  { label: 'In both', colour: 'var(--neutral-mark)' },
];

const MOST_RANKS = 100;
const WIDTH = 720;
const ROW = 17;
const TOP = 36;
/** Where each run's dots stand. */
const X = [270, WIDTH - 270];

/** A line to a rank that is not drawn runs off the foot of the chart. */
const yOf = (rank: number): number => TOP + (Math.min(rank, MOST_RANKS + 2) - 1) * ROW;

/** Two ranked lists, with a line between the places of each term that both have. */
export function SlopeChart({ changes, runs, chosen, onChoose }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  useEffect(() => {
    // A narrow window should lose the margins, and not one of the lists.
    svg.current?.scrollIntoView({ block: 'start', inline: 'center' });
  }, []);
  const shown = changes.filter(({ places }) => places.some((place) => place && place.rank <= MOST_RANKS));
  const last = Math.max(...shown.flatMap(({ places }) => places.map((place) => place?.rank ?? 0)));
  const isCut = last > MOST_RANKS || shown.length < changes.length;
  const height = yOf(isCut ? Infinity : last) + (isCut ? 2 : 1) * ROW;
  const beside = (side: number, gap: number): { x: number; textAnchor: 'start' | 'end' } =>
    side === 0 ? { x: X[0] - gap, textAnchor: 'end' } : { x: X[1] + gap, textAnchor: 'start' };

  function step(across: number, down: number): void {
    const next = stepFrom(
      shown,
      shown.findIndex((one) => one === chosen),
      across + down,
    );
    if (!next) return;
    onChoose(next);
    svg.current?.querySelectorAll('.slope')[shown.indexOf(next)].scrollIntoView({ block: 'nearest' });
  }

  return (
    <ChartCursor
      className="slope-place"
      label="The ranks. Arrows choose a term."
      current={chosen?.term}
      onStep={step}
    >
      <svg
        ref={svg}
        className="chart ranks"
        width={WIDTH}
        height={height}
        role="img"
        aria-label="Each term’s rank in the two runs. The lists have the same figures."
      >
        {runs.map(({ name }, side) => (
          <text key={side} className="name run" y={14} {...beside(side, -4)}>
            {shorten(name, 38)}
          </text>
        ))}
        {shown.map((one, i) => {
          const [from, to] = one.places;
          return (
            <g
              key={i}
              className={`slope ${one.change} ${one === chosen ? 'is-chosen' : ''}`}
              onClick={() => onChoose(one)}
            >
              <title>{one.term}</title>
              {from && to && <line x1={X[0]} y1={yOf(from.rank)} x2={X[1]} y2={yOf(to.rank)} />}
              {one.places.map(
                (place, side) =>
                  place &&
                  place.rank <= MOST_RANKS && (
                    <g key={side} transform={`translate(0 ${yOf(place.rank)})`}>
                      <circle cx={X[side]} r={3} />
                      <text {...beside(side, 7)}>{place.rank}</text>
                      <text className="name" {...beside(side, 28)}>
                        {shorten(place.term, 36)}
                      </text>
                    </g>
                  ),
              )}
            </g>
          );
        })}
        {isCut && (
          <text x={WIDTH / 2} y={height - ROW} textAnchor="middle">
            Ranks after {MOST_RANKS} are not drawn.
          </text>
        )}
      </svg>
    </ChartCursor>
  );
}
