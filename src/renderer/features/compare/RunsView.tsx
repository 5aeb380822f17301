import { useRef, useState, type ReactNode } from 'react';
import type { RunComparison, TermChange } from '../../../contract/comparing';
import type { Table } from '../../../contract/results';
import type { RunSummary } from '../../../contract/selection';
import { Button } from '../../components/Button';
import { counted, formatCount } from '../../components/format';
import { ExportMenu } from '../../components/results/ExportMenu';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';
import { Passages } from '../keywords/Passages';
import { RunDifferences } from './RunDifferences';
import { SideChoice } from './SideChoice';
import { SLOPE_LEGEND, SlopeChart } from './SlopeChart';

const KINDS = {
  All: ['entered', 'left', 'rose', 'fell', 'stayed'],
  Entered: ['entered'],
  Left: ['left'],
  Moved: ['rose', 'fell'],
};
type Kind = keyof typeof KINDS;
const VIEWS = ['Chart', 'All', 'Entered', 'Left', 'Moved'] as const;

const distance = ({ places: [from, to] }: TermChange): number =>
  from && to ? Math.abs(from.rank - to.rank) : 0;

function changeInWords(one: TermChange): string {
  const steps = formatCount(distance(one));
  return { entered: 'entered', left: 'left', rose: `up ${steps}`, fell: `down ${steps}`, stayed: 'same' }[
    one.change
  ];
}

const rankColumn = (header: string, side: number): Column<TermChange> => ({
  id: header,
  header,
  hint: `Rank in the ${side === 0 ? 'first' : 'second'} run`,
  width: '64px',
  className: 'number muted',
  cell: ({ places }) => places[side]?.rank ?? '–',
});

const COLUMNS: Column<TermChange>[] = [
  {
    id: 'term',
    header: 'Term',
    width: 'minmax(90px, 1fr)',
    cell: ({ term }) => (
      <bdi className="term" title={term}>
        {term}
      </bdi>
    ),
  },
  rankColumn('From', 0),
  rankColumn('To', 1),
  {
    id: 'change',
    header: 'Change',
    width: '110px',
    className: 'change',
    cell: (one) => <span className={one.change}>{changeInWords(one)}</span>,
  },
];

const changeTable = (changes: TermChange[], runs: RunSummary[]): Table => ({
  columns: [
    'term',
    'change',
    ...runs.map(({ name }, side) => `rank ${side === 0 ? 'from' : 'to'} (${name})`),
  ],
  rows: changes.map(({ term, change, places }) => [
    term,
    change,
    ...places.map((place) => place?.rank ?? null),
  ]),
});

export function RunsView({ comparison, runs }: { comparison: RunComparison; runs: RunSummary[] }): ReactNode {
  const { changes, overlap } = comparison;
  const [view, setView] = useState<(typeof VIEWS)[number]>('Chart');
  const kind = view === 'Chart' ? 'All' : view;
  const [chosen, choose] = useState(changes[0]);
  const chart = useRef<HTMLDivElement>(null);
  const ofKind = (which: Kind): TermChange[] => changes.filter(({ change }) => KINDS[which].includes(change));
  const rows = kind === 'Moved' ? ofKind(kind).sort((a, b) => distance(b) - distance(a)) : ofKind(kind);
  const [entered, left] = [ofKind('Entered').length, ofKind('Left').length];
  const name = `From ${runs[0].name} to ${runs[1].name}`;
  return (
    <div className="results">
      <div className="result-views">
        <div className="compare-heading">
          <h2 className="nowrap" title="The share of all their terms that both runs have">
            {Math.round(100 * overlap)}% overlap
          </h2>
          <span className="muted grow clip" role="status">
            {counted(changes.length - entered - left, 'term')} in both,{' '}
            <span className="left">{formatCount(left)} left</span>,{' '}
            <span className="entered">{formatCount(entered)} entered</span>
          </span>
          <div className="row views" role="group" aria-label="View">
            {VIEWS.map((one) => (
              <Button key={one} variant="quiet" aria-current={one === view} onPress={() => setView(one)}>
                {one}
              </Button>
            ))}
          </div>
          <ExportMenu
            name={name}
            table={() => changeTable(rows, runs)}
            chart={() => ({ element: chart.current, title: name, legend: SLOPE_LEGEND })}
          />
        </div>
        <RunDifferences comparison={comparison} runs={runs} />
        <div className="changes">
          {view !== 'Chart' && (
            <VirtualGrid
              label="Changes"
              columns={COLUMNS}
              count={rows.length}
              rowAt={(index) => rows[index]}
              selected={rows.indexOf(chosen)}
              onSelect={(index) => choose(rows[index])}
            />
          )}
          <div ref={chart} className={view === 'Chart' ? 'slopes' : 'for-export'} inert={view !== 'Chart'}>
            <SlopeChart changes={changes} runs={runs} chosen={chosen} onChoose={choose} />
          </div>
        </div>
      </div>
      <ChangeEvidence key={changes.indexOf(chosen)} change={chosen} runs={runs} />
    </div>
  );
}

function ChangeEvidence({
  change: { term, places },
  runs,
}: {
  change: TermChange;
  runs: RunSummary[];
}): ReactNode {
  const [side, setSide] = useState(places[1] ? 1 : 0);
  const place = places[side];
  const sides = places.map((one, i) => ({
    name: runs[i].name,
    detail: one
      ? `Rank ${formatCount(one.rank)}${one.term === term ? '' : `, as “${one.term}”`}`
      : 'Not in the list',
    hasPassages: one !== null,
  }));
  return (
    <aside className="evidence" aria-label="Evidence">
      <div className="evidence-heading">
        <h2>{term}</h2>
      </div>
      <div className="evidence-body">
        <SideChoice sides={sides} shown={side} onShow={setSide} />
        {place && (
          <Passages key={side} source={{ run: runs[side].id }} termKey={place.key} term={place.term} />
        )}
      </div>
    </aside>
  );
}
