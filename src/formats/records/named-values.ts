import { limitOf, LIMITS, TOO_LONG } from '../../core/limits';
import type { Entry, RawRecord, Value } from '../documents/format';
import { quote } from '../wording';

/** A record from the names that its reader chose. It always has a title and an abstract, if only empty ones. */
export function rawRecord(
  named: Iterable<[string, Value | undefined]>,
  rest: Omit<RawRecord, 'names' | 'values'>,
): RawRecord {
  const values = new Map<string, Value>([
    ['Title', ''],
    ['Abstract', ''],
  ]);
  for (const [name, value] of named) if (value?.length) values.set(name, value);
  return { names: [...values.keys()], values: [...values.values()], ...rest };
}

export const CUT_SHORT = 'The file ends inside this record, so it is cut short. Download or export it again.';

/** What stands for a record of lines that is past a limit. */
export function oversized(length: number, lines: number, line: number): Entry[] | undefined {
  if (length > LIMITS.recordLength) return [{ broken: `The record ${TOO_LONG}.`, line }];
  if (lines <= LIMITS.recordParts) return undefined;
  return [{ broken: `The record has more than ${limitOf(LIMITS.recordParts, 'lines')}.`, line }];
}

/** Reference managers let records share a key, as Scopus's `Wang2020` does. The later ones go by their position. */
export class Keys {
  readonly #seen = new Set<string>();

  check(record: RawRecord): Entry[] {
    const at = record.names.indexOf('id');
    const key = String(record.values[at] ?? '');
    if (!key || !this.#seen.has(key)) {
      this.#seen.add(key);
      return [record];
    }
    const warning = "A record has an earlier one's key, so its place in the file is its id.";
    return [
      { warning, example: quote(key), line: record.line },
      { ...record, values: record.values.with(at, '') },
    ];
  }
}
