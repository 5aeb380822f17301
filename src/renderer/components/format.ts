const whole = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 0 });
const twoFigures = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 2 });
const moment = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const languages = new Intl.DisplayNames('en-GB', { type: 'language' });

export const formatCount = (count: number): string => whole.format(count);

/** Per million words. Estimates for phrases in general language run far below it. */
export const LEAST_RATE = 0.01;

/** A small rate keeps two figures, so that only a true zero reads as 0. */
export const formatRate = (rate: number): string =>
  rate > 0 && rate < LEAST_RATE ? `<${LEAST_RATE}` : (rate < 10 ? twoFigures : whole).format(rate);

export const formatMoment = (iso: string): string => moment.format(new Date(iso));

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export function languageName(tag: string): string {
  try {
    return tag === 'und' ? 'Unknown language' : (languages.of(tag) ?? tag);
  } catch {
    return tag;
  }
}

export const fileName = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;
