export type DateOrder = 'day-month' | 'month-day';

export interface ParsedDate {
  /** ISO 8601 at the precision known: only the year, where `readings` are given. */
  iso: string;
  /** Both meanings of a date such as 01/02/2024. */
  readings?: Record<DateOrder, string>;
  /** The order that a date such as 31/01/2024 proves its column to have. */
  proves?: DateOrder;
  /** What had to be assumed, in a sentence for the user. */
  assumed?: string;
}

/** Month names in lower case and without accents, in the commonest languages of catalogues. */
const MONTH_NAMES = ['en', 'fr', 'de', 'es', 'it', 'pt', 'nl', 'fi'].flatMap((language) => {
  const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, index) => {
    const part = format.formatToParts(Date.UTC(2000, index)).find(({ type }) => type === 'month');
    return { name: fold(part?.value ?? ''), month: index + 1 };
  });
});

/** Nearly every date in a large file: those that are valid in any month. */
const PLAIN_ISO = /^[12]\d{3}(-(0[1-9]|1[0-2])(-(0[1-9]|1\d|2[0-8]))?)?$/;
const TIME =
  /(?:t|,? (?:at )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?(?: ?(?:z|utc|gmt|[a-z]{1,3}[sd]?t)?(?: ?[+-]\d\d(?::?\d\d)?)?)(?= |$)/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const FILLERS = new Set(['of', 'de', 'st', 'nd', 'rd', 'th', 'er', '年', '月', '日']);
const SEASONS = new Set(['spring', 'summer', 'autumn', 'fall', 'winter', 'spr', 'sum', 'fal', 'win']);
const RANGE = 'A range of years was read as its first year.';
const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Reads a date as people and programs write it. Null where it is not one. Times of day are dropped. */
export function parseDate(written: string): ParsedDate | null {
  if (PLAIN_ISO.test(written)) return { iso: written };
  if (written.length > 80) return null;

  const text = fold(written).replace(/\s+/g, ' ').trim().replace(TIME, '').replace(WEEKDAY, '');
  // Catalogues write [2019], c2019, ©2019 and 2019?; a column of floats has 2019.0.
  const year = /^[[(]?(?:c|ca|circa|©)?\.? ?(\d{4})(?:[.,]0)?[?\]).]*$/.exec(text);
  if (year) return exact(Number(year[1]));
  // A spreadsheet may take a year for a quantity.
  if (/^[12][,. ]\d{3}$/.test(text)) return exact(Number(text[0] + text.slice(2)));
  if (/^\d{5,}(\.\d+)?$/.test(text)) return fromNumber(text);

  const tokens = (text.match(/\d+|\p{L}+/gu) ?? []).filter((token) => !FILLERS.has(token));
  const numbers = tokens.filter((token) => /^\d/.test(token));
  const words = tokens.filter((token) => !/^\d/.test(token));
  if (words.length > 0) return fromWords(words, numbers);
  if (numbers[0]?.length === 4) return fromYearFirst(numbers);
  if (numbers.length === 2 && numbers[1].length === 4) return exact(Number(numbers[1]), Number(numbers[0]));
  return numbers.length === 3
    ? withYear(numbers[2], (year) => eitherOrder(year, +numbers[0], +numbers[1]))
    : null;
}

function exact(year: number, month?: number, day?: number): ParsedDate | null {
  if (year < 1000 || year > 2999) return null;
  if (month === undefined) return { iso: String(year) };
  if (month < 1 || month > 12) return null;
  const yearMonth = `${year}-${String(month).padStart(2, '0')}`;
  if (day === undefined) return { iso: yearMonth };
  const daysInMonth = (Date.UTC(year, month) - Date.UTC(year, month - 1)) / DAY_MS;
  return day >= 1 && day <= daysInMonth ? { iso: `${yearMonth}-${String(day).padStart(2, '0')}` } : null;
}

function fromYearFirst(numbers: string[]): ParsedDate | null {
  const parts = numbers.map(Number);
  // Databases write an unknown month or day as 00.
  while (parts.length > 1 && parts.at(-1) === 0) parts.pop();
  const [year, month, day] = parts;
  if (parts.length === 2 && (month > year || (month > 12 && month === (year + 1) % 100))) {
    return assuming(RANGE, exact(year));
  }
  return parts.length <= 3 ? exact(year, month, day) : null;
}

function eitherOrder(year: number, first: number, second: number): ParsedDate | null {
  const dayMonth = exact(year, second, first);
  const monthDay = exact(year, first, second);
  if (!dayMonth) return monthDay && { ...monthDay, proves: 'month-day' };
  if (!monthDay) return { ...dayMonth, proves: 'day-month' };
  if (first === second) return dayMonth;
  return { iso: String(year), readings: { 'day-month': dayMonth.iso, 'month-day': monthDay.iso } };
}

function fromWords(words: string[], numbers: string[]): ParsedDate | null {
  const months = words.map(monthOf);
  if (words.length > 2 || words.some((word, index) => !months[index] && !SEASONS.has(word))) return null;
  const years = numbers.filter((number) => number.length === 4);
  if (years.length === 2 && years[0] < years[1]) return assuming(RANGE, exact(Number(years[0])));
  const month = words.length === 1 ? months[0] : undefined;
  if (numbers.length === 1) return numbers[0].length === 4 ? exact(Number(numbers[0]), month) : null;
  const [year, ...days] = numbers[0]?.length === 4 ? numbers : numbers.toReversed();
  if (days.length === 1 && month) return withYear(year, (full) => exact(full, month, Number(days[0])));
  // A conference's days, such as 3-5 June 2019.
  return days.length === 2 && year.length === 4 && days.every((day) => +day <= 31)
    ? exact(+year, month)
    : null;
}

function monthOf(word: string): number | undefined {
  const found = word.length < 3 ? [] : MONTH_NAMES.filter(({ name }) => name.startsWith(word));
  // English comes first and wins: `mar` is March, though Finnish November starts so too.
  return word === 'jui' ? undefined : found[0]?.month;
}

function withYear(digits: string, read: (year: number) => ParsedDate | null): ParsedDate | null {
  const year = Number(digits);
  if (digits.length !== 2) return read(year);
  return assuming(
    'A two-digit year was read as one of 1940 to 2039.',
    read(year + (year < 40 ? 2000 : 1900)),
  );
}

function fromNumber(text: string): ParsedDate | null {
  const digits = text.split('.')[0];
  const fromTime = (ms: number): ParsedDate => ({ iso: new Date(ms).toISOString().slice(0, 10) });
  switch (digits.length) {
    case 5:
      if (+digits > 73_000) return null;
      return assuming(
        "A number was read as a spreadsheet's date.",
        fromTime(SPREADSHEET_EPOCH + +digits * DAY_MS),
      );
    case 6:
    case 8:
    case 14:
      if (!/^(1[5-9]|20)/.test(digits)) return null;
      return fromYearFirst([digits.slice(0, 4), digits.slice(4, 6), digits.slice(6, 8)]);
    case 9:
    case 10:
      return assuming('A number was read as seconds since 1970.', fromTime(+digits * 1000));
    case 12:
    case 13:
      return assuming('A number was read as milliseconds since 1970.', fromTime(+digits));
    default:
      return null;
  }
}

function assuming(assumed: string, date: ParsedDate | null): ParsedDate | null {
  return date && { ...date, assumed };
}
