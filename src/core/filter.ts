import { InputError } from './errors';

const NUMBER = /^[-+]?\d+(?:\.\d+)?$/;
const ISO_DATE = /^\d{4}(?:-\d\d){0,2}$/;

const MOST_COMMAS = 30;

export const foldValue = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

/**
 * Which of a field's values a filter asks for: one value, several as `a,b`, or a range `2017..2019`,
 * which may be open at one end. A `date` matches the year or month that holds it.
 */
export function matchingValues(field: string, wanted: string, values: string[]): string[] {
  const isDate = field === 'date' || field === 'year';
  const folded = values.map(foldValue);
  const known = new Set(folded);
  const parts = splitAtCommas(wanted, known);
  const ranges = [...parts]
    .filter((part) => isDate || (part.includes('..') && !known.has(part)))
    .map((part) => rangeTest(field, part, isDate));
  return values.filter((_, i) => parts.has(folded[i]) || ranges.some((inRange) => inRange(folded[i])));
}

/** A known value that holds commas itself, such as `Education, Higher`, stays whole. */
function splitAtCommas(wanted: string, known: Set<string>): Set<string> {
  if (known.has(foldValue(wanted))) return new Set([foldValue(wanted)]);
  const pieces = wanted.split(',');
  const parts = new Set<string>();
  for (let from = 0, to: number; from < pieces.length; from = to) {
    to = Math.min(pieces.length, from + MOST_COMMAS + 1);
    while (to > from + 1 && !known.has(foldValue(pieces.slice(from, to).join(',')))) to--;
    parts.add(foldValue(pieces.slice(from, to).join(',')));
  }
  return parts;
}

function rangeTest(field: string, range: string, isDate: boolean): (value: string) => boolean {
  const [low, high = low, ...more] = range.split('..').map((end) => end.trim());
  const ends = [low, high].filter((end) => end !== '');
  const form = field === 'year' ? /^\d{4}$/ : ISO_DATE;
  if (isDate && (more.length > 0 || ends.length === 0 || !ends.every((end) => form.test(end)))) {
    const examples =
      field === 'year' ? '2019, 2017,2019 or 2017..2019' : '2019, 2019-03-07 or 2019-03..2020-06';
    throw new InputError(`“${range}” is not a ${field} or a range. Write it like ${examples}.`);
  }
  if (ends.length === 0) return () => false;
  if (!isDate && ends.every((end) => NUMBER.test(end))) {
    const [least, most] = [Number(low || -Infinity), Number(high || Infinity)];
    return (value) => NUMBER.test(value) && Number(value) >= least && Number(value) <= most;
  }
  // A date known only to its year is in a range that holds all of that year.
  const earliest = (value: string): string => (isDate ? value + '-01-01'.slice(value.length - 4) : value);
  const latest = (value: string): string => (isDate ? lastDayOf(value) : value);
  return (value) => earliest(value) >= low && latest(value).slice(0, high.length) <= high;
}

function lastDayOf(date: string): string {
  const [year, month = 12, day] = date.split('-').map(Number);
  return day ? date : new Date(Date.UTC(year, month, 0)).toISOString().slice(0, 10);
}
