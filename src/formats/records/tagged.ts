import { LIMITS } from '../../core/limits';
import type { Entry, Source, Value } from '../documents/format';
import { readLines } from '../files/text';
import { CUT_SHORT, oversized } from './named-values';

/** Each tag's occurrences, and each occurrence's lines. */
export type Tags = Map<string, string[][]>;

export type TaggedLine = [tag: string, text: string];

/** A format whose records are lines that start with a tag. */
export interface TaggedForm {
  /** The tag, in capitals, and its text. Null for a line that continues the last, or lies between records. */
  split(line: string): [tag: string, text: string] | null;
  /** Whether this tag starts a record, given those of the unfinished one, if there is one. */
  opens(tag: string, current: Tags | undefined): boolean;
  closingTag?: string;
  /** `written` has the record's lines in their order, each with its tag if it has one. */
  toEntries(tags: Tags, line: number, written: TaggedLine[]): Entry[];
}

export async function* readTagged(source: Source, form: TaggedForm): AsyncGenerator<Entry[]> {
  let record: { tags: Tags; line: number; length: number; last: string[]; written: TaggedLine[] } | undefined;

  function finish(): Entry[] {
    if (!record) return [];
    const { tags, line, length, written } = record;
    record = undefined;
    return oversized(length, written.length, line) ?? form.toEntries(tags, line, written);
  }

  for await (const lines of readLines(source)) {
    const entries: Entry[] = [];
    for (const { text, number } of lines) {
      // Joining files leaves their byte-order marks inside the result.
      const line = text?.replace(/^\ufeff/, '') ?? '';
      const [tag, value] = form.split(line) ?? ['', line];
      if (tag === form.closingTag) entries.push(...finish());
      else if (tag && form.opens(tag, record?.tags)) {
        if (record && form.closingTag) {
          const warning = `A record has no closing ${form.closingTag}, so it may be incomplete.`;
          entries.push({ warning, line: record.line });
        }
        entries.push(...finish());
        record = { tags: new Map(), line: number, length: 0, last: [], written: [] };
      }
      if (!record || (record.length += 1 + (text?.length ?? Infinity)) > LIMITS.recordLength) continue;
      if (record.written.length > LIMITS.recordParts) continue;
      if (tag) {
        if (!record.tags.has(tag)) record.tags.set(tag, []);
        record.tags.get(tag)?.push((record.last = []));
      }
      if (value.trim()) record.last.push(value.trim());
      if (tag || value.trim()) record.written.push([tag, value.trim()]);
    }
    yield entries;
  }
  yield record && form.closingTag ? [{ broken: CUT_SHORT, line: record.line }] : finish();
}

/** A tag's occurrences, each with its lines joined. */
export const textsOf = (tags: Tags, tag: string): string[] =>
  (tags.get(tag) ?? []).map((lines) => lines.join(' ')).filter(Boolean);

/** The tags that give each name, best first. */
export interface TagNames {
  /** The first of its tags that the record has. */
  single: Record<string, string>;
  /** All of its tags. */
  lists: Record<string, string>;
}

/** A record's values by name. Any other tag is a field under its own name, unless it repeats a named value. */
export function nameTags(
  tags: Tags,
  { single, lists }: TagNames,
): { values: Map<string, Value>; tagOf: Record<string, string> } {
  const left = new Map([...tags.keys()].map((tag) => [tag, textsOf(tags, tag)]));
  const values = new Map<string, Value>();
  const tagOf: Record<string, string> = {};
  for (const [name, choices] of Object.entries(single)) {
    const found = choices.split(' ').filter((tag) => left.get(tag)?.length);
    const textOf = (tag: string): string =>
      [...new Set(left.get(tag))].join(name === 'Abstract' ? '\n\n' : '; ');
    if (found.length === 0) continue;
    const text = textOf(found[0]);
    values.set(name, text);
    tagOf[name] = `the tag ${found[0]}`;
    for (const tag of found) if (textOf(tag) === text) left.delete(tag);
  }
  for (const [name, choices] of Object.entries(lists)) {
    values.set(
      name,
      choices.split(' ').flatMap((tag) => left.get(tag) ?? []),
    );
    for (const tag of choices.split(' ')) left.delete(tag);
  }
  for (const [tag, texts] of left) values.set(tag, texts.length === 1 ? texts[0] : texts);
  return { values, tagOf };
}
