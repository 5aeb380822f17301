import type { InputError } from '../../../core/errors';
import { LIMITS, tooDeep } from '../../../core/limits';
import { quote } from '../../wording';
import { CUT_SHORT, faultAt } from './collector';

/** Where a value is in the text. */
export interface Span {
  start: number;
  end: number;
  line: number;
  /** The key that it has in its object. */
  key?: string;
  /** The values inside it, for the two outer levels. */
  parts: Span[];
}

const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
// eslint-disable-next-line no-control-regex
const PLAIN = /[^"\\\0-\x1f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const OUTLINED_LEVELS = 2;

/**
 * Checks a JSON text and finds its outer values, so that they can be parsed a few at a time. `JSON.parse`
 * gives no line for most faults, and keeps only the last value of a repeated key.
 */
export function outlineJson(text: string, keepAlive: () => void): Span {
  let at = 0;
  let line = 1;
  let values = 0;

  function unexpected(): InputError {
    const rest = text.slice(at, at + 40);
    if (/^[\w\\.+-]*$/.test(rest) && at + rest.length === text.length) return faultAt(line, CUT_SHORT);
    const found = rest.startsWith('\n') ? 'a line break' : quote(rest.split('\n')[0]);
    return faultAt(line, `The file is not valid JSON: ${found} is not expected here.`);
  }

  /** The next character that is not a space. */
  function peek(): string {
    for (; ; at++) {
      const character = text[at];
      if (character === '\n') line++;
      else if (character !== ' ' && character !== '\t') return character;
    }
  }

  function take(mark: string): boolean {
    return peek() === mark && ++at > 0;
  }

  function skip(pattern: RegExp): void {
    pattern.lastIndex = at;
    if (!pattern.test(text)) throw unexpected();
    at = pattern.lastIndex;
  }

  function skipString(): void {
    if (!take('"')) throw unexpected();
    for (skip(PLAIN); text[at] !== '"'; skip(PLAIN)) skip(ESCAPE);
    at++;
  }

  function readKey(keys: Set<string>): string {
    peek();
    const start = at;
    skipString();
    const written = text.slice(start + 1, at - 1);
    const key = written.includes('\\') ? (JSON.parse(`"${written}"`) as string) : written;
    if (keys.has(key))
      throw faultAt(
        line,
        `The key ${quote(key)} is repeated in one object, so a value would be lost. Put its values in one array.`,
      );
    keys.add(key);
    if (!take(':')) throw unexpected();
    return key;
  }

  function readValue(depth: number, key?: string): Span {
    if (values++ % 4096 === 0) keepAlive();
    const first = peek();
    const span: Span = { start: at, end: at, line, key, parts: [] };
    if (first === '"') skipString();
    else if (first !== '{' && first !== '[') skip(SCALAR);
    else {
      if (depth >= LIMITS.jsonLdDepth) throw faultAt(line, `The file ${tooDeep(LIMITS.jsonLdDepth)}.`);
      const [close, keys] = first === '{' ? ['}', new Set<string>()] : [']', undefined];
      at++;
      for (let isFirst = true; !take(close); isFirst = false) {
        if (!isFirst && !take(',')) throw unexpected();
        const part = readValue(depth + 1, keys && readKey(keys));
        if (depth < OUTLINED_LEVELS) span.parts.push(part);
      }
    }
    span.end = at;
    return span;
  }

  const root = readValue(0);
  if (peek() !== undefined)
    throw faultAt(line, 'The file is not valid JSON: more follows the end of its first value.');
  return root;
}
