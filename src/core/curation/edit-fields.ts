import { InputError } from '../errors';
import type { DocumentRecord } from '../record';

export type Metadata = Pick<DocumentRecord, 'keywords' | 'subjects' | 'fields'>;

export type FieldEdit =
  | { kind: 'set' | 'add' | 'remove'; field: string; values: string[] }
  | { kind: 'replace'; field: string; value: string; by: string }
  | { kind: 'rename'; field: string; to: string };

const RESERVED = new Set(['id', 'title', 'text', 'date', 'year', 'language']);

/** As filters compare values. */
const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

/** Each value once, in its first spelling. */
export const distinct = (values: string[]): string[] =>
  Array.from(Map.groupBy(values, fold).values(), ([first]) => first);

export function checkFieldName(name: string): void {
  if (RESERVED.has(fold(name)))
    throw new InputError(
      `“${name}” is part of every document, and cannot be edited as a field. The title, date and language have their own commands.`,
    );
}

export function valuesIn({ keywords, subjects, fields }: Metadata, field: string): string[] {
  const all = [['keywords', keywords] as const, ['subjects', subjects] as const, ...Object.entries(fields)];
  return all.flatMap(([name, values]) => (fold(name) === fold(field) ? values : []));
}

/** A field keeps its place and its spelling, and a list stays a list. */
function withValues(metadata: Metadata, field: string, values: string[]): Metadata {
  if (JSON.stringify(values) === JSON.stringify(valuesIn(metadata, field))) return metadata;
  const key = fold(field);
  const entries = Object.entries(metadata.fields);
  const others = entries.filter(([name]) => fold(name) !== key);
  if (key === 'keywords' || key === 'subjects')
    return { ...metadata, [key]: values, fields: Object.fromEntries(others) };
  const place = entries.findIndex(([name]) => fold(name) === key);
  const [name, old] = entries[place] ?? [field];
  const value = values.length > 1 || Array.isArray(old) ? values : values[0];
  if (values.length > 0) others.splice(place < 0 ? others.length : place, 0, [name, value]);
  return { ...metadata, fields: Object.fromEntries(others) };
}

export function editFields(metadata: Metadata, edit: FieldEdit): Metadata {
  const old = valuesIn(metadata, edit.field);
  const set = (values: string[]): Metadata => withValues(metadata, edit.field, values);
  switch (edit.kind) {
    case 'set':
      return set(distinct(edit.values));
    case 'add':
      return set(joined(old, edit.values));
    case 'remove': {
      const unwanted = new Set(edit.values.map(fold));
      return set(old.filter((value) => !unwanted.has(fold(value))));
    }
    case 'replace': {
      const matches = (value: string): boolean => fold(value) === fold(edit.value);
      return old.some(matches)
        ? set(distinct(old.map((value) => (matches(value) ? edit.by : value))))
        : metadata;
    }
    case 'rename': {
      const rest = set([]);
      const there = valuesIn(rest, edit.to);
      return withValues(rest, edit.to, there.length > 0 ? joined(there, old) : old);
    }
  }
}

/** `first` as it is, and then what `second` adds to it. */
export function joined(first: string[], second: string[]): string[] {
  const known = new Set(first.map(fold));
  return [...first, ...distinct(second).filter((value) => !known.has(fold(value)))];
}
