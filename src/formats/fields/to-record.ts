import type { DocumentRecord } from '../../core/record';
import type { Columns } from './columns';
import { type DateOrder, type ParsedDate, parseDate } from './dates';
import type { Value } from '../documents/format';
import { quote } from '../wording';

/** Warnings are counted by `message`, and the first one's `example` is shown with it. */
export type Warn = (message: string, example?: string) => void;

const NO_ABSTRACT = /^\[?no abstract( is)? available\.?\]?$/i;
const NO_DATE = /^(n\.? ?d\.?|s\.d\.|n\/?a|nan|nat|null|none|unknown|undated|-+)$/i;
const COPYRIGHT = /(?<=[.!?)"”] {0,3})(?:(?:Crown )?Copyright:? ?(?:©|\([cC]\)|\d{4})|©)|(?<=\S) ?©\s?\d{4}/;
/** Databases leave these tags in titles and abstracts, where they would be counted as words. */
const TYPESETTING = /<(i|italic|sub|sup|inf|scp)>([^<>]*)<\/\1>/g;
const COPYRIGHT_LENGTH = 300;
const DOI_PREFIX = /^(?:https?:\/\/(?:dx\.)?doi\.org\/|doi: ?)/i;

function asText(value: Value | undefined, joiner: string): string {
  return typeof value === 'string' ? value : (value?.filter(Boolean).join(joiner) ?? '');
}

const bestFilled = (values: readonly Value[], candidates: number[]): number =>
  candidates.find((index) => /\S/.test(asText(values[index], ''))) ?? -1;

/** The text of the best of a role's columns that has any. The parts of a date may come as a list. */
export function dateText(values: readonly Value[], candidates: number[]): string {
  const text = asText(values[bestFilled(values, candidates)], '-').trim();
  return NO_DATE.test(text) ? '' : text;
}

export const UNSURE_ORDER =
  'A date could be day-month or month-day, and its column does not tell which, so only its year was kept. Say which it is, or write dates as 2019-03-07.';

/** Maps one record's values to a document. Its id is empty where the record has none. */
export function toRecord(
  values: readonly Value[],
  { roles, fields: columns }: Columns,
  order: DateOrder | null,
  warn: Warn,
): { record: DocumentRecord; dateColumns: number[] } {
  const clean = (text: string): string => {
    if (!text.includes('\0')) return text.toWellFormed();
    warn('NUL characters were read as spaces.');
    return text.replaceAll('\0', ' ').toWellFormed();
  };
  const label = (text: string): string => clean(text).trim().normalize();
  const labels = (texts: string[]): string[] => texts.map(label).filter(Boolean);

  const used = [roles.id[0]];
  const firstFilled = (candidates: number[]): number => {
    const column = bestFilled(values, candidates);
    used.push(column);
    return column;
  };
  const textColumn = firstFilled(roles.text);
  const text = clean(asText(values[textColumn], '\n\n'));
  const terms = (candidates: number[], split: (text: string) => string[]): string[] => {
    const value = values[firstFilled(candidates)];
    if (!value) return [];
    return [...new Set(labels(typeof value === 'string' ? split(value) : value))];
  };
  const dated = { date: firstFilled(roles.date), year: firstFilled(roles.year) };
  const date = chooseDate(dateText(values, roles.date), dateText(values, roles.year), order, warn);
  const title = clean(asText(values[firstFilled(roles.title)], ' ')).trim();
  const isCitation = roles.text.some((column) => columns[column].isAbstract);
  const record: DocumentRecord = {
    id: clean(asText(values[roles.id[0]], ' ')).trim(),
    title: isCitation ? withoutTags(title) : title,
    text: columns[textColumn]?.isAbstract ? withoutBoilerplate(withoutTags(text)) : text,
    date: date?.iso ?? null,
    language: label(asText(values[firstFilled(roles.language)], '; ')) || null,
    keywords: terms(roles.keywords, splitKeywords),
    subjects: terms(roles.subjects, splitSubjects),
    fields: {},
  };

  const fields: [string, Value][] = [];
  values.slice(0, columns.length).forEach((value, index) => {
    const { name, isList, isSkipped } = columns[index];
    if (!value || isSkipped || used.includes(index)) return;
    const parts = typeof value === 'string' && isList ? value.split(/;|\|\|/) : [];
    const list = parts.length > 1 ? parts : value;
    let field = typeof list === 'string' ? label(list) : labels(list);
    if (name === 'DOI' && typeof field === 'string') field = field.replace(DOI_PREFIX, '');
    if (field.length > 0) fields.push([name, field]);
  });
  // Unlike assignment, this makes `__proto__` an ordinary property.
  record.fields = Object.fromEntries(fields);
  return { record, dateColumns: date?.from.map((role) => dated[role]) ?? [] };
}

function withoutTags(text: string): string {
  const plain = text.replace(TYPESETTING, '$2');
  if (!plain.includes('<jats:')) return plain;
  // Crossref's abstracts are JATS.
  return plain
    .replace(/<\/jats:(?:p|title)>\s*/g, '\n\n')
    .replace(/<\/?jats:[^<>]*>/g, '')
    .trim();
}

function withoutBoilerplate(abstract: string): string {
  if (NO_ABSTRACT.test(abstract)) return '';
  const ending = abstract.slice(-COPYRIGHT_LENGTH);
  const statement = COPYRIGHT.exec(ending);
  return statement ? abstract.slice(0, statement.index - ending.length).trimEnd() : abstract;
}

function splitKeywords(text: string): string[] {
  return text.split(/[;|\n]/.test(text) ? /[;|\n]/ : ',');
}

/** Commas do not separate subjects, since headings such as `Education, Higher` hold them. */
function splitSubjects(text: string): string[] {
  return text.split(/[;|\n]/).flatMap((part) => {
    const words = part.trim().split(/,?\s+/);
    const allUris = words.every((word) => /^<?(https?:\/\/|urn:)/.test(word));
    return allUris ? words.map((word) => word.replace(/^<(.*)>$/, '$1')) : [part];
  });
}

function chooseDate(
  dateCell: string,
  yearCell: string,
  order: DateOrder | null,
  warn: Warn,
): { iso: string; from: ('date' | 'year')[] } | null {
  const read = (cell: string): ParsedDate | null => {
    const parsed = cell ? parseDate(cell) : null;
    if (cell && !parsed) warn('A date could not be read, and was left out.', quote(cell));
    if (parsed?.assumed) warn(parsed.assumed, quote(cell));
    return parsed;
  };
  // Web of Science and EndNote keep `SEP 22` apart from its year.
  const lacksYear = /\p{L}/u.test(dateCell) && yearCell !== '' && !parseDate(dateCell);
  const whole = lacksYear ? parseDate(`${parseDate(yearCell)?.iso} ${dateCell}`) : null;
  if (whole) return { iso: whole.iso, from: ['year', 'date'] };

  const date = read(dateCell);
  const year = read(yearCell);
  if (!date) return year && { iso: year.iso, from: ['year'] };
  if (year && year.iso.slice(0, 4) !== date.iso.slice(0, 4)) {
    warn('A date and a year disagree; the year was kept.', `${quote(dateCell)} and ${quote(yearCell)}`);
    return { iso: year.iso, from: ['year'] };
  }
  if (date.readings && !order) warn(UNSURE_ORDER, quote(dateCell));
  return { iso: (order && date.readings?.[order]) ?? date.iso, from: ['date'] };
}
