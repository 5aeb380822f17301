import { isSmall, periodName } from '../../../contract/trend-views';
import type { PeriodSummary, Rate } from '../../../contract/trends';
import { counted, formatRate } from '../../components/format';

/** A period with documents, by its index, or a whole run of empty ones. */
export interface PeriodColumn {
  name: string;
  period: number | null;
}

export function periodColumns(periods: PeriodSummary[]): PeriodColumn[] {
  return periods.flatMap(({ label, documents }, p): PeriodColumn[] => {
    if (documents > 0) return [{ name: periodName(label), period: p }];
    if (periods[p - 1]?.documents === 0) return [];
    let last = p;
    while (periods[last + 1]?.documents === 0) last++;
    return [
      { name: periodName(label) + (last > p ? ` to ${periodName(periods[last].label)}` : ''), period: null },
    ];
  });
}

export const cautionFor = (period: PeriodSummary): string | null =>
  period.partial ? 'partial' : period.documents > 0 && isSmall(period) ? 'few' : null;

export const describeRate = (term: string, period: PeriodSummary, at: Rate): string =>
  `${term}, ${periodName(period.label)}${period.partial ? ' (partial)' : ''}: ${formatRate(at.rate)} per million words ` +
  `(${formatRate(at.low)} to ${formatRate(at.high)}), in ${counted(at.documents, 'document')} of ${period.documents.toLocaleString('en')}`;
