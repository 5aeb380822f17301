import { MOST_CHARTED, type ContenderResult } from '../../../contract/evaluation';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const seriesColour = (place: number): string =>
  place < MOST_CHARTED ? `var(--series-${place + 1})` : 'var(--neutral-mark)';

/** For a chart's caption, where it has to leave some out. */
export const onlyTheBest = (contenders: unknown[]): string =>
  contenders.length > MOST_CHARTED ? ` The best ${MOST_CHARTED} are drawn; the exported table has all.` : '';

/** For legends and pairs, where many plain names would be hard to tell apart. */
export const shortName = ({ name, technicalName, tested }: ContenderResult): string =>
  tested === 'stored' ? name : (technicalName ?? name);
