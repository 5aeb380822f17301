// What the window and the report show of some trends, so that the two agree.
import {
  SMALL_PERIOD,
  type Changes,
  type PeriodKeywords,
  type PeriodSummary,
  type Series,
  type TermChange,
  type TermName,
} from './trends';

const CHARTED = 4;
const MAPPED = 36;
const MARKED_CHANGE = 2;
const THIN_START = 0.02;
const THIN_PERIOD = 0.1;

export const isSmall = ({ documents }: PeriodSummary): boolean => documents < SMALL_PERIOD;

const documentsIn = (some: PeriodSummary[]): number =>
  some.reduce((sum, { documents }) => sum + documents, 0);

/** The periods whose figures set a chart's scale: not the small ones, unless they hold much of the collection. */
export function steadyPeriods(periods: PeriodSummary[]): boolean[] {
  const areFew = documentsIn(periods.filter(isSmall)) < 0.1 * documentsIn(periods);
  return periods.map((period) => period.documents > 0 && !(areFew && isSmall(period)));
}

/** The first keyword of each period, then the second of each, and so on. The latest period leads. */
export function leadingTerms(periods: PeriodKeywords[], most: number = MAPPED): TermName[] {
  const steady = steadyPeriods(periods);
  const keywords = periods
    .filter((_, p) => steady[p])
    .toReversed()
    .flatMap((period) => period.keywords);
  return distinct(keywords.sort((a, b) => a.rank - b.rank)).slice(0, most);
}

/** The terms to chart until a person chooses: some that changed most, or else leading keywords. */
export function suggestedTerms(periods: PeriodKeywords[], changes: Changes): TermName[] {
  // A common word's slight change is sure, but would flatten the other lines.
  const marked = (terms: TermChange[]): TermChange[] =>
    terms.filter((change) => changeFactor(change) >= MARKED_CHANGE);
  const changed = [
    ...changes.new.slice(0, 1),
    ...marked(changes.rising).slice(0, 2),
    ...marked(changes.fading).slice(0, 1),
  ];
  return distinct([...changed, ...leadingTerms(periods, CHARTED)]).slice(0, CHARTED);
}

const distinct = (terms: TermName[]): TermName[] => [
  ...new Map(terms.map(({ key, term }) => [key, { key, term }])).values(),
];

/** Each term with its highest rate in a steady period, in the order of those peaks. */
export function byPeak(series: Series[], periods: PeriodSummary[]): (Series & { peak: number })[] {
  const steady = steadyPeriods(periods);
  return series
    .map((one) => {
      const rates = one.rates.map((at, p) => (at && steady[p] ? at.rate : 0));
      const peak = Math.max(...rates);
      return { ...one, peak, peakAt: rates.indexOf(peak) };
    })
    .sort((a, b) => a.peakAt - b.peakAt);
}

/** Where a chart starts: after a long, thin beginning, whose wide intervals would bury the lines. */
export function firstCharted(periods: PeriodSummary[]): number {
  let room = THIN_START * documentsIn(periods);
  const first = periods.findIndex(({ documents }) => (room -= documents) < 0);
  return first >= periods.length / 4 && periods.length - first > 2 ? first : 0;
}

/** The part of the timeline that a comparison with so many periods is about. Null for any other comparison. */
export function comparedSpan(
  periods: PeriodSummary[],
  { period, baseline }: Changes,
): [first: number, end: number] | null {
  if (typeof baseline?.against !== 'number') return null;
  const isCompared = ({ label }: PeriodSummary): boolean =>
    label === period || baseline.periods.includes(label);
  const first = periods.findIndex(isCompared);
  return first < 0 ? null : [first, periods.findLastIndex(isCompared) + 1];
}

/** Periods with far fewer words than the rest. Their points stand alone, since a wide band would read as a peak. */
export function thinPeriods(periods: PeriodSummary[]): boolean[] {
  const held = periods.filter(({ words }) => words > 0);
  const mean = held.reduce((sum, { words }) => sum + words, 0) / held.length;
  return periods.map(({ words }) => words < THIN_PERIOD * mean);
}

export const ratesFrom = (series: Series[], first: number): Series[] =>
  series.map((one) => ({ ...one, rates: one.rates.slice(first) }));

/** The top of a chart of rates. A small period's wide interval may run off it, and not flatten the rest. */
export function highestRate(series: Series[], periods: PeriodSummary[]): number {
  const steady = steadyPeriods(periods);
  const points = series.flatMap(({ rates }) =>
    rates.flatMap((at, p) => (at ? [{ ...at, isSteady: steady[p] }] : [])),
  );
  const highest = Math.max(0, ...points.map(({ rate }) => rate));
  return Math.max(
    highest,
    ...points.map(({ high, isSteady }) => (isSteady ? Math.min(high, 1.5 * highest) : 0)),
  );
}

export const periodName = (label: string): string => label.replace(/\s*\.\.\s*/, '–');

const changeFactor = ({ now, before }: TermChange): number =>
  Math.max(now.rate / before.rate, before.rate / now.rate);

/** Such as ×3.2 or −40%. Empty for a term that was not used before. */
export function factorOf({ now, before }: TermChange): string {
  if (before.count === 0) return '';
  const factor = now.rate / before.rate;
  return factor > 1 ? `×${Number(factor.toPrecision(2))}` : `−${Math.floor(100 * (1 - factor))}%`;
}

export const partialInWords = (label: string, { from, to }: NonNullable<PeriodSummary['partial']>): string =>
  `${periodName(label)} is partial: it covers only ${from === to ? from : `${from} to ${to}`}.`;
