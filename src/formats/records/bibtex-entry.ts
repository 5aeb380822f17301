import { InputError } from '../../core/errors';
import { LIMITS, TOO_LONG } from '../../core/limits';
import { Expansion } from '../files/expansion';
import { quote } from '../wording';

export interface BibtexEntry {
  type: string;
  key: string;
  /** By name in lower case, with their LaTeX as written. A repeated field has several values. */
  fields: Map<string, string[]>;
  /** Names that no `@string` defines. Each stands for itself. */
  undefinedNames: string[];
  /** The position after its closing bracket. */
  end: number;
}

/** What a file's `@string`s define. */
export class Strings {
  readonly expansion = new Expansion('strings');
  readonly #texts = new Map<string, string>();

  define(name: string, text: string): void {
    this.#texts.set(name, text);
  }

  expand(name: string): string | undefined {
    const text = this.#texts.get(name.toLowerCase());
    return text && this.expansion.allow(text);
  }
}

const OPENING = /\s*@\s*(\w+)\s*([{(])/y;
const KEY = /([^,={}]*)(?:,|(?=[})]))/y;
/** Web of Science and Scopus write names with spaces, such as `Funding Text 1`. */
const FIELD_NAME = /([^={}",@\n]{1,100})\s*=/y;
const BARE = /[^\s,#{}()"]+/y;
const GAP = /\s*(?:%.*\s*)*/y;
const MONTH = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*$/i;

/**
 * Parses the entry that starts at a position. The libraries typeset as they parse, and so lose the rest of an
 * abstract at an unescaped `$` or `%`, which exports are full of.
 */
export function parseEntry(text: string, start: number, strings: Strings): BibtexEntry {
  let at = start;
  let length = 0;
  const undefinedNames: string[] = [];

  function match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  }

  function take(mark: string): boolean {
    match(GAP);
    return text[at] === mark && ++at > 0;
  }

  function fault(): InputError {
    const rest = text.slice(at, at + 40).trim();
    const cause = rest
      ? `${quote(rest)} is not expected`
      : 'it is cut short, or a brace or quote is not closed';
    return new InputError(`The entry cannot be read: ${cause}.`);
  }

  function readUntil(closing: string): string {
    const from = at;
    for (let depth = 0; at < text.length; at++) {
      if (text[at] === closing && depth === 0) return text.slice(from, at++);
      if (text[at] === '\\') at++;
      else if (text[at] === '{') depth++;
      else if (text[at] === '}') depth--;
    }
    throw fault();
  }

  function readPart(): string {
    if (take('{')) return readUntil('}');
    if (take('"')) return readUntil('"');
    const name = match(BARE)?.[0];
    if (name === undefined) throw fault();
    const defined = strings.expand(name);
    if (defined === undefined && !/^\d/.test(name) && !MONTH.test(name)) undefinedNames.push(name);
    return defined ?? name;
  }

  const [, written = '', bracket] = match(OPENING) ?? [];
  const [type, closing] = [written.toLowerCase(), bracket === '{' ? '}' : ')'];
  const key = type === 'string' ? '' : (match(KEY)?.[1].trim() ?? '');
  const fields = new Map<string, string[]>();
  while (!take(closing)) {
    if (take(',')) continue;
    const name = match(FIELD_NAME)?.[1].trim().toLowerCase();
    if (!name) throw fault();
    let value = '';
    do {
      const part = readPart();
      if ((length += part.length) > LIMITS.recordLength) throw new InputError(`The entry ${TOO_LONG}.`);
      value += part;
    } while (take('#'));
    if (!fields.get(name)?.push(value)) fields.set(name, [value]);
  }
  return { type, key, fields, undefinedNames, end: at };
}
