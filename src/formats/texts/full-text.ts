import { InputError } from '../../core/errors';
import { LIMITS, TOO_LONG } from '../../core/limits';
import type { RawRecord, Source, Value } from '../documents/format';
import { readText } from '../files/text';
import { withoutReferences } from './references';

export function checkLength(length: number): void {
  if (length > LIMITS.recordLength) throw new InputError(`The text ${TOO_LONG}. Split it into parts.`);
}

export async function readWholeText(source: Pick<Source, 'bytes' | 'encoding'>): Promise<string> {
  let text = '';
  for await (const piece of readText(source)) checkLength((text += piece).length);
  return text;
}

/** A text's letters and digits alone, for telling whether two spellings are of one title. */
export const lettersOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** The text to store. A title that opens it is left out, or its words would count twice. */
export function bodyOf(text: string, title: string, source: Source): string {
  checkLength(text.length);
  const end = title ? text.indexOf('\n\n') : -1;
  const body = end > 0 && lettersOf(text.slice(0, end)) === lettersOf(title) ? text.slice(end + 2) : text;
  return source.withoutReferences ? withoutReferences(body) : body;
}

export function recordOf(
  parts: { title: string; text: string } & Record<string, Value>,
  origin?: RawRecord['origin'],
): RawRecord {
  return { names: Object.keys(parts), values: Object.values(parts), origin };
}
