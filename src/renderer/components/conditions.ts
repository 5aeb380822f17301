import type { Condition, DocumentSet } from '../../contract/documents';
import { criteriaOf, isNarrowed, searchOf, type Narrowing } from '../../contract/narrowing';

export const joinValues = (values: string[]): string => values.join(',');

/** Undoes `joinValues`. A known value that holds commas, such as `Smith, J.`, stays whole. */
export function splitValues(text: string, known: string[]): string[] {
  const whole = new Set(known);
  const parts = text === '' ? [] : text.split(',');
  const values: string[] = [];
  for (let start = 0; start < parts.length;) {
    let end = parts.length;
    while (end > start + 1 && !whole.has(parts.slice(start, end).join(','))) end--;
    values.push(parts.slice(start, end).join(','));
    start = end;
  }
  return values;
}

/** Replaces any condition on the field. An empty value leaves none. */
export const withCondition = (where: Condition[], field: string, value: string): Condition[] => [
  ...where.filter((other) => other.field !== field),
  ...(value === '' ? [] : [{ field, value }]),
];

export const describeConditions = (where: Condition[]): string =>
  where
    .map(({ field, value }) => `${field}: ${value.replace(/(?<=\d)\.\.(?=\d)/, '–').replace(/,\s*/g, ', ')}`)
    .join(' · ');

export const describeNarrowing = (set: Narrowing): string => describeConditions(criteriaOf(set));

export const describeSet = (set: DocumentSet): string =>
  isNarrowed(set) ? `${describeNarrowing(set)} in ${set.corpus}` : set.corpus;

/** Nothing but the conditions and, if there is one, the search. */
export const narrowingOf = (set: Narrowing): Narrowing =>
  searchOf(set) ? { where: set.where, search: searchOf(set) } : { where: set.where };

export const isSameNarrowing = (a: Narrowing, b: Narrowing): boolean =>
  JSON.stringify(narrowingOf(a)) === JSON.stringify(narrowingOf(b));

export const SEARCH_HINT =
  'Every word must be there. You can write "a phrase", a prefix*, this OR that, and -word to leave documents out.';
