import { InputError } from './errors';

const NUMBER = /^[-+]?\d+(?:\.\d+)?$/;
const ISO_DATE = /^\d{4}(?:-\d\d){0,2}$/;

const fold = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

/**
 * The test for a filter's value: one value, several as `a,b`, or a range `2017..2019`, which may be
 * open at one end. A `date` matches the year or month that holds it.
 */
export function valueTest(field: string, wanted: string): (value: string) => boolean {
  const isDate = field === 'date' || field === 'year';
  const parts = wanted.split(',').map(fold);
  const ranges = parts
    .filter((part) => isDate || part.includes('..'))
    .map((part) => rangeTest(field, part, isDate));
  // A value may hold commas itself, so any run of parts may be one value.
  const exact = new Set([fold(wanted), ...parts]);
  const pieces = wanted.split(',');
  for (let from = 0; from < pieces.length; from++) {
    for (let to = from + 2; to <= Math.min(pieces.length, from + 8); to++)
      exact.add(fold(pieces.slice(from, to).join(',')));
  }
  return (value) => {
    const folded = fold(value);
    return exact.has(folded) || ranges.some((inRange) => inRange(folded));
  };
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
  const latest = (value: string): string => (isDate ? value + '-12-31'.slice(value.length - 4) : value);
  return (value) => earliest(value) >= low && latest(value).slice(0, high.length) <= high;
}
