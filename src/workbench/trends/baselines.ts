import { periodName } from '../../contract/trend-views';
import type { Baseline, Trends } from '../../contract/trends';
import type { Period } from '../../core/trends/periods';

/** How far back people usually look. */
const SPANS = { year: [2, 3, 5, 10], month: [3, 6, 12, 24], range: [2, 3, 5] };

export interface BaselinePeriods extends Baseline {
  /** Those that have documents, oldest first. */
  periods: Period[];
}

/**
 * What a period can be compared with: first everything before it, and then ever longer spans. A span is of
 * the calendar, so five years with a gap in them have four periods. None is empty.
 */
export function baselinesOf(
  earlier: Period[],
  hasWords: (period: Period) => boolean,
  by: Trends['by'],
): BaselinePeriods[] {
  const held = earlier.filter(hasWords);
  if (held.length === 0) return [];
  const last = held.slice(-1);
  if (held.length === 1) return [{ against: 'earlier', name: periodName(last[0].label), periods: held }];

  const step = by === 'range' ? 'period' : by;
  const dates = (some: Period[]): string =>
    by === 'range' ? '' : ` (${some[0].label}${by === 'year' ? '–' : ' to '}${some[some.length - 1].label})`;
  const spans = SPANS[by]
    .filter((span) => span <= earlier.length)
    .map((span) => ({
      against: span,
      name: `the ${span} ${step}s before${dates(earlier.slice(-span))}`,
      periods: earlier.slice(-span).filter(hasWords),
    }));
  return [
    { against: 'earlier', name: `all earlier ${step}s${dates(held)}`, periods: held },
    { against: 'previous', name: `${periodName(last[0].label)} alone`, periods: last },
    ...spans.filter(({ periods }) => periods.length > 0),
  ];
}
