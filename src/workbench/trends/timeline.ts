import type { Selection } from '../../contract/selection';
import { endsOf, type PeriodSummary, type Trends, type TrendSettings } from '../../contract/trends';
import { InputError } from '../../core/errors';
import { Ledger } from '../../core/trends/ledger';
import {
  calendarRanges,
  chooseStep,
  divide,
  MOST_PERIODS,
  type Division,
  type Period,
} from '../../core/trends/periods';
import { sizeOf, type Size } from '../../core/trends/rates';
import { openStudy, type OpenStudy } from '../selection/open-study';
import { resolveSource, type Scope } from '../selection/scope';
import type { Study } from '../selection/study';
import type { TaskContext } from '../task-context';
import { formatNumber } from '../wording';

/** A collection, counted once and divided into periods. */
export interface Timeline extends OpenStudy, Division {
  by: Trends['by'];
  ledger: Ledger;
  /** Each period's. */
  sizes: Size[];
  context: Selection['context'] | null;
}

const ledgers = new WeakMap<Study, Ledger>();
let latest: { key: string; division: Division & Pick<Timeline, 'by'> } | undefined;

export async function openTimeline(settings: TrendSettings, task: TaskContext): Promise<Timeline> {
  const { selection, within, periods } = settings;
  // General language is the context that adds no documents, and a study that stands alone never loads it.
  const source = { settings: within ? { ...selection, context: { kind: 'general' as const } } : selection };
  // Divided first, so that a collection without dates is not counted in vain.
  const { scope } = resolveSource(task.project, source);
  const key = JSON.stringify([scope.digest, periods]);
  if (latest?.key !== key) latest = { key, division: divideScope(scope, periods, task) };
  const { division } = latest;

  const open = await openStudy(source, task, within || selection.context.kind !== 'general');
  const { candidates, context } = open.study.counts;
  const ledger = ledgers.get(open.study) ?? new Ledger(candidates);
  ledgers.set(open.study, ledger);
  const sizes = division.periods.map(({ members }) => sizeOf(members, ledger.lengths));
  return { ...open, ...division, ledger, sizes, context: context.words > 0 ? context : null };
}

function divideScope(
  { target }: Scope,
  periods: TrendSettings['periods'],
  { project }: TaskContext,
): Division & Pick<Timeline, 'by'> {
  const known = project.documents.dates(target);
  if (known.size === 0)
    throw new InputError(
      'None of these documents has a date, and trends need dates. Import them from a file that has a date or year column.',
    );
  const dates = target.map((number) => known.get(number));
  if (!Array.isArray(periods)) {
    const by = periods ?? chooseStep(dates);
    return { by, ...divide(dates, calendarRanges(dates, by), Date.now(), by) };
  }
  if (periods.length > MOST_PERIODS)
    throw new InputError(`Give at most ${formatNumber(MOST_PERIODS)} periods.`);
  const ranges = periods.flatMap((label) => {
    const ends = endsOf(label);
    return ends ? [{ label, from: ends[0], to: ends[1] }] : [];
  });
  const division = divide(dates, ranges, Date.now());
  if (division.periods.every(({ members }) => members.length === 0)) {
    const sorted = [...known.values()].sort();
    throw new InputError(
      `No document’s date lies wholly within one of these periods. The dates run from ${sorted[0]} to ${sorted.at(-1)}.`,
    );
  }
  return { by: 'range', ...division };
}

export const summarise = ({ periods, sizes }: Timeline): PeriodSummary[] =>
  periods.map(({ label, partial }, p) => ({
    label,
    documents: sizes[p].documents,
    words: sizes[p].words,
    partial,
  }));

/** Each once, since ranges may overlap. */
export const membersOf = (periods: Period[]): number[] => [
  ...new Set(periods.flatMap(({ members }) => members)),
];
