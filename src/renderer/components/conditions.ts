import type { Condition, DocumentSet } from '../../contract/documents';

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

export const describeConditions = (where: Condition[]): string =>
  where
    .map(({ field, value }) => `${field}: ${value.replace(/(?<=\d)\.\.(?=\d)/, '–').replace(/,\s*/g, ', ')}`)
    .join(' · ');

export const describeSet = ({ corpus, where }: DocumentSet): string =>
  where.length === 0 ? corpus : `${describeConditions(where)} in ${corpus}`;
