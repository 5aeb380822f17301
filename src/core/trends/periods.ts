import { InputError } from '../errors';

/** A century of months. */
export const MOST_PERIODS = 1200;
const DAY = 86_400_000;
/** A period is partial if the dates miss over this share of it… */
const MISSING_SHARE = 0.1;
/** …in which the rest's pace would have put this many documents. Otherwise a sparse collection only seems cut off. */
const MISSING_DOCUMENTS = 3;

const DATE_LENGTH = { year: 4, month: 7 };
type Step = keyof typeof DATE_LENGTH;

/** The ends are ISO dates of any precision, or '' for an open one. */
export interface DateRange {
  label: string;
  from: string;
  to: string;
}

/** From the start of its first day to the end of its last, in milliseconds. */
interface Stretch {
  start: number;
  end: number;
}

export interface Period extends Stretch {
  label: string;
  /** Indexes into the dates, rising. */
  members: number[];
  partial: { from: string; to: string } | null;
}

export interface Division {
  periods: Period[];
  /** For each document, the indexes of the periods that hold it. */
  periodsOf: number[][];
  undated: number;
  /** Dated too loosely to place: only to a year, say, among months. */
  imprecise: number;
  /** Dated, but between or beyond the ranges. */
  outside: number;
}

function stretchOf(date: string): Stretch {
  const end = new Date(date);
  if (date.length === 4) end.setUTCFullYear(end.getUTCFullYear() + 1);
  else if (date.length === 7) end.setUTCMonth(end.getUTCMonth() + 1);
  else end.setUTCDate(end.getUTCDate() + 1);
  return { start: Date.parse(date), end: end.getTime() };
}

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function chooseStep(dates: (string | undefined)[]): Step {
  const dated = dates.filter((date) => date !== undefined);
  const months = dated.filter((date) => date.length > 4).sort();
  if (months.length === 0 || months.length < 0.9 * dated.length) return 'year';
  return Date.parse(months[months.length - 1]) - Date.parse(months[0]) < 3 * 365 * DAY ? 'month' : 'year';
}

/** Every year or month from the first date to the last, with or without documents. */
export function calendarRanges(dates: (string | undefined)[], step: Step): DateRange[] {
  const length = DATE_LENGTH[step];
  const known = [...new Set(dates.map((date = '') => date.slice(0, length)))]
    .filter((label) => label.length === length)
    .sort();
  if (known.length === 0)
    throw new InputError('No document is dated to a month. Divide them by year instead.');
  const [first, last] = [known[0], known[known.length - 1]];
  const labels = [first];
  for (let label = first; label !== last; labels.push(label)) {
    if (labels.length === MOST_PERIODS)
      throw new InputError(
        `The dates run from ${first} to ${last}, which is over ${MOST_PERIODS.toLocaleString('en')} ${step}s. Narrow the documents by date, or give longer periods.`,
      );
    label = dayAt(stretchOf(label).end).slice(0, length);
  }
  return labels.map((label) => ({ label, from: label, to: label }));
}

/** A document belongs to each range that holds the whole of its date, and to none if its date is coarser than `step`. */
export function divide(
  dates: (string | undefined)[],
  ranges: DateRange[],
  now: number,
  step: Step = 'year',
): Division {
  const periods = ranges.map(({ label, from, to }): Period => {
    const [start, end] = [from ? stretchOf(from).start : -Infinity, to ? stretchOf(to).end : Infinity];
    return { label, start, end, members: [], partial: null };
  });
  const division = {
    periods,
    periodsOf: Array<number[]>(dates.length).fill([]),
    undated: 0,
    imprecise: 0,
    outside: 0,
  };
  const covered = { start: Infinity, end: -Infinity };
  for (const [date, documents] of Map.groupBy(dates.keys(), (d) => dates[d])) {
    if (date === undefined) {
      division.undated = documents.length;
      continue;
    }
    if (date.length < DATE_LENGTH[step]) {
      division.imprecise += documents.length;
      continue;
    }
    const { start, end } = stretchOf(date);
    const touched = periods.filter((period) => period.start < end && start < period.end);
    const holding = touched.filter((period) => period.start <= start && end <= period.end);
    for (const { members } of holding) for (const d of documents) members.push(d);
    const indexes = holding.map((period) => periods.indexOf(period));
    for (const d of documents) division.periodsOf[d] = indexes;
    if (holding.length === 0) division[touched.length > 0 ? 'imprecise' : 'outside'] += documents.length;
    if (holding.length > 0 || touched.length === 0) {
      covered.start = Math.min(covered.start, start);
      covered.end = Math.max(covered.end, end);
    }
  }
  for (const period of periods) {
    period.members.sort((a, b) => a - b);
    // A year that is still running is partial, even if its documents state only the year.
    period.partial = partOf(
      period,
      now > period.start ? { ...covered, end: Math.min(covered.end, now) } : covered,
    );
  }
  return division;
}

function partOf(period: Period, covered: Stretch): Period['partial'] {
  const [start, end] = [Math.max(period.start, covered.start), Math.min(period.end, covered.end)];
  const missing = [start - period.start, period.end - end].filter(Number.isFinite).reduce((a, b) => a + b, 0);
  const isPartial =
    period.members.length > 0 &&
    missing > MISSING_SHARE * (missing + end - start) &&
    (period.members.length * missing) / (end - start) >= MISSING_DOCUMENTS;
  return isPartial ? { from: dayAt(start), to: dayAt(end - 1) } : null;
}
