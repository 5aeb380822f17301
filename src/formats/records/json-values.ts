import type { Source } from '../documents/format';
import { readText } from '../files/text';
import { CUT_SHORT } from './named-values';
import { InputError } from '../../core/errors';
import { LIMITS, TOO_LONG, tooDeep } from '../../core/limits';

/** The keys that lead to a value, with null for each array on the way. */
export type Path = readonly (string | null)[];

export type Cut = { json: string; path: Path; line: number } | { broken: string; line: number };

interface Capture {
  path: Path;
  line: number;
  column: number;
  json: string;
  /** A string ran on to the end of its line, so the count of brackets cannot be trusted. */
  isDamaged: boolean;
}

/**
 * Cuts the wanted values out of a JSON text as it streams, and leaves their parsing to the caller. A parser
 * would have to stop at the first fault, whereas this finds the next record.
 */
class Cutter {
  readonly #isWanted: (path: Path) => boolean;
  readonly #path: (string | null)[] = [];
  #cuts: Cut[] = [];
  #capture?: Capture;
  #line = 1;
  #column = 0;
  #inString = false;
  #isEscaped = false;
  /** The last character outside a string that was not a space. */
  #previous = '';
  #key = '';

  constructor(isWanted: (path: Path) => boolean) {
    this.#isWanted = isWanted;
  }

  write(text: string): Cut[] {
    let from = 0;
    const finish = (end: number): void => {
      if (!this.#capture) return;
      const { json, path, line } = this.#capture;
      const isTooLong = json.length + end - from > LIMITS.recordLength;
      this.#cuts.push(
        isTooLong
          ? { broken: `The record ${TOO_LONG}.`, line }
          : { json: json + text.slice(from, end), path, line },
      );
      this.#path.length = path.length;
      this.#capture = undefined;
    };
    for (let at = 0; at < text.length; at++, this.#column++) {
      const character = text[at];
      if (character === '\n') this.#endLine();
      else if (this.#inString) this.#readString(character);
      else if (character !== ' ' && character !== '\t' && character !== '\ufeff') {
        const endsValue = character === ',' || character === ']' || character === '}';
        if (this.#capture?.path.length === this.#path.length && endsValue) finish(at);
        else if (character === '{' && this.#startsAnother()) finish(at);
        if (!this.#capture && !endsValue && this.#startsValue(character) && this.#isWanted(this.#path)) {
          const path = [...this.#path];
          this.#capture = { path, line: this.#line, column: this.#column, json: '', isDamaged: false };
          from = at;
        }
        this.#readMark(character);
        if (endsValue && this.#capture?.path.length === this.#path.length) finish(at + 1);
      }
    }
    if (this.#capture && this.#capture.json.length <= LIMITS.recordLength)
      this.#capture.json += text.slice(from);
    return this.#cuts.splice(0);
  }

  end(): Cut[] {
    const capture = this.#capture;
    if (this.#path.length === 0) return capture ? [capture] : [];
    if (capture) return [{ broken: CUT_SHORT, line: capture.line }];
    throw new InputError(
      'The file ends before its last bracket, so it is cut short. Download or export it again.',
    );
  }

  #endLine(): void {
    if (this.#inString && this.#capture) this.#capture.isDamaged = true;
    this.#inString = this.#isEscaped = false;
    this.#line++;
    this.#column = -1;
  }

  #readString(character: string): void {
    if (character === '"' && !this.#isEscaped) this.#inString = false;
    else if (!this.#capture && this.#key.length < LIMITS.fieldNameLength) this.#key += character;
    this.#isEscaped = character === '\\' && !this.#isEscaped;
  }

  #readMark(character: string): void {
    const last = this.#path.length - 1;
    if (character === '"') [this.#inString, this.#key] = [true, ''];
    else if (character === ':' && typeof this.#path[last] === 'string') this.#path[last] = this.#key;
    else if (character === '}' || character === ']') this.#path.pop();
    else if (character === '{' || character === '[') this.#path.push(character === '{' ? '' : null);
    // A record that is only somewhat too deep is refused alone, when it is parsed.
    if (this.#path.length > 1_000 * LIMITS.recordDepth)
      throw new InputError(`The file ${tooDeep(LIMITS.recordDepth)}.`);
    this.#previous = character;
  }

  #startsValue(character: string): boolean {
    if (typeof this.#path.at(-1) === 'string') return this.#previous === ':';
    return character === '{' || character === '[' || this.#previous === ',' || this.#previous === '[';
  }

  /** Whether a `{` that cannot belong to the open record stands where that record's own did. */
  #startsAnother(): boolean {
    if (this.#capture?.path.length === this.#path.length) return true;
    if (this.#capture?.column !== this.#column) return false;
    return this.#capture.isDamaged || (this.#path.at(-1) !== null && this.#previous !== ':');
  }
}

export async function* cutValues(source: Source, isWanted: (path: Path) => boolean): AsyncGenerator<Cut[]> {
  const cutter = new Cutter(isWanted);
  for await (const text of readText(source)) yield cutter.write(text);
  yield cutter.end();
}
