import { InputError } from '../../core/errors';
import { limitOf, LIMITS, tooDeep } from '../../core/limits';
import type { Entry, Value } from '../documents/format';

type JsonObject = Record<string, unknown>;

const LONG_RECORD = 100_000;
const TOO_DEEP = `The record ${tooDeep(LIMITS.recordDepth)}.`;
/** The keys that stand for a whole subject or keyword, best first: Annif writes `{uri, label}`. */
const TERM_KEYS = ['uri', 'term', 'label', 'name'];

const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Gives a function that turns each of a file's JSON objects into an entry. */
export function jsonEntries(): (json: string, line: number) => Entry {
  let names: string[] = [];
  return (json, line) => {
    try {
      const record = parseJsonRecord(json);
      const keys = [...record.keys()];
      if (keys.length !== names.length || keys.some((key, index) => key !== names[index])) names = keys;
      return { names, values: [...record.values()], line };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { broken: error.message, line };
    }
  };
}

/** One JSON object as flat names and text values. Throws InputError for anything else. */
export function parseJsonRecord(written: string): Map<string, Value> {
  if (written.length > LONG_RECORD) checkStructure(written);
  const json = withoutNaN(written);
  let object: unknown;
  try {
    object = JSON.parse(json);
  } catch (error) {
    const detail = (error as Error).message.replace(/ \(line \d+ column \d+\)/, '').replace(/\p{Cc}/gu, ' ');
    throw new InputError(`Not valid JSON: ${detail}.`);
  }
  if (!isObject(object)) throw new InputError('Not a record: it must be a JSON object, in { }.');
  const { values, rounded } = flatten(object);
  if (values.size > LIMITS.columns)
    throw new InputError(`The record has more than ${limitOf(LIMITS.columns, 'keys')}.`);
  return rounded ? flatten(JSON.parse(json, keepDigits)).values : values;
}

/** Identifiers of 16 digits or more do not fit a double. */
function keepDigits(_key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? context?.source : value;
}

/** Refuses a long record before JSON.parse spends seconds on building it. */
function checkStructure(json: string): void {
  const marks = /["[\]{},]/g;
  let depth = 0;
  let values = 0;
  while (marks.test(json)) {
    const mark = json[marks.lastIndex - 1];
    if (mark === '"') marks.lastIndex = afterString(json, marks.lastIndex);
    else if (mark === ']' || mark === '}') depth--;
    else if (mark !== ',' && ++depth > LIMITS.recordDepth) throw new InputError(TOO_DEEP);
    else if (++values > LIMITS.recordParts) {
      throw new InputError(`The record has more than ${limitOf(LIMITS.recordParts, 'values')}.`);
    }
    if (depth <= 0) return;
  }
}

/** Python writes a missing value as a bare NaN, which JSON does not have. */
function withoutNaN(json: string): string {
  if (!json.includes('NaN')) return json;
  const marks = /"|NaN/g;
  let [mended, from] = ['', 0];
  for (let mark = marks.exec(json); mark; mark = marks.exec(json)) {
    if (mark[0] === '"') marks.lastIndex = afterString(json, marks.lastIndex);
    else [mended, from] = [`${mended}${json.slice(from, mark.index)}null`, marks.lastIndex];
  }
  return mended + json.slice(from);
}

function afterString(json: string, from: number): number {
  for (let end = json.indexOf('"', from); end >= 0; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json[end - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return json.length;
}

/** A name in CSL-JSON, as `Family, Given`. */
function personOf({ family, given, literal, 'non-dropping-particle': particle }: JsonObject): string {
  const join = (parts: unknown[], joiner: string): string =>
    parts.filter((part) => part && typeof part === 'string').join(joiner);
  return family ? join([join([particle, family], ' '), given], ', ') : join([literal], '');
}

/** OpenAlex gives an abstract as each word's positions. */
function uninvert(index: JsonObject): string {
  return Object.entries(index)
    .flatMap(([word, places]) => [places].flat().map((place) => ({ word, place: Number(place) })))
    .sort((a, b) => a.place - b.place)
    .map(({ word }) => word)
    .join(' ');
}

function flatten(record: JsonObject): { values: Map<string, Value>; rounded: boolean } {
  const values = new Map<string, Value>();
  let rounded = false;

  function add(name: string, value: unknown, depth: number, inList: boolean): void {
    if (name.length > LIMITS.fieldNameLength) {
      throw new InputError(`A key is longer than ${limitOf(LIMITS.fieldNameLength, 'characters')}.`);
    }
    if (typeof value !== 'object' || value === null) {
      if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) rounded = true;
      const text = String(value ?? '');
      const earlier = values.get(name);
      if (Array.isArray(earlier)) earlier.push(text);
      else if (earlier) values.set(name, [earlier, text]);
      else values.set(name, inList ? [text] : text);
    } else if (depth >= LIMITS.recordDepth) {
      throw new InputError(TOO_DEEP);
    } else if (Array.isArray(value)) {
      if (!values.has(name) && value.length === 0) values.set(name, []);
      // CSL-JSON gives a range of dates as two lists.
      const items = name.endsWith('.date-parts') && Array.isArray(value[0]) ? [value[0]] : value;
      for (const item of items) add(name, item, depth + 1, true);
    } else {
      const object = value as JsonObject;
      const person = inList && personOf(object);
      const termKey = /^(subjects|keywords)$/i.test(name) && TERM_KEYS.find((key) => object[key]);
      if (termKey || person) add(name, termKey ? object[termKey] : person, depth + 1, true);
      else for (const key of Object.keys(object)) add(`${name}.${key}`, object[key], depth + 1, inList);
    }
  }

  for (const key of Object.keys(record)) {
    const value = record[key];
    // Headword's own export keeps its fields under `fields`, and Annif's form under `metadata`.
    if (isObject(value) && (key === 'fields' || (key === 'metadata' && 'document_id' in record))) {
      for (const inner of Object.keys(value)) {
        add(Object.hasOwn(record, inner) ? `${key}.${inner}` : inner, value[inner], 2, false);
      }
    } else if (key === 'abstract_inverted_index')
      add('abstract', isObject(value) ? uninvert(value) : '', 1, false);
    else add(key, value, 1, false);
  }
  return { values, rounded };
}
