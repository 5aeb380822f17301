import Papa from 'papaparse';
import { limitOf, LIMITS, TOO_LONG } from '../../core/limits';
import type { Line } from '../files/text';

export type Row =
  | {
      line: number;
      cells: string[];
      /** Each of the row's several lines would also pass for a row, as when two stray quotes pair up. */
      mayHideRows?: boolean;
    }
  | { line: number; broken: string };

interface Parsed {
  cells: string[];
  /** `open`: the text ends inside a quoted cell. `malformed`: a quoted cell goes on after its closing quote. */
  state: 'complete' | 'open' | 'malformed';
}

const TOO_MANY_LINES = `A quote is not closed, or the row has more than ${limitOf(LIMITS.recordParts, 'lines')}.`;
export const TOO_MANY_MARKS = `The row has a line with more than ${limitOf(LIMITS.lineMarks, 'quotes and separators')}.`;
const BAD_QUOTE = 'A quote in this row is not closed, or a quote inside a cell is not doubled ("").';

/**
 * Groups lines into rows. Papa Parse splits the cells, but on its own it lets an unclosed quote run on through
 * the file. Here such a row is given up, and reading resumes at its second line.
 */
export class RowSplitter {
  /** The header's number of cells, once it is known. */
  width: number = LIMITS.columns;

  readonly #separator: string;
  readonly #parser: Papa.Parser;
  readonly #paddedQuote: RegExp;
  readonly #quotedCell: RegExp;
  #lines: Line[] = [];
  /** Indexes into `#lines`: the current row's first line, and the next line to look at. */
  #first = 0;
  #next = 0;
  #length = 0;
  /** The current row so far. While a quote is open, its last cell is unfinished. */
  #cells: string[] = [];
  /** The last line that a row took in before it was given up. */
  #suspectUntil = 0;

  constructor(separator: string) {
    this.#separator = separator;
    this.#parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
    const start = `(^|\\u{${separator.codePointAt(0)?.toString(16)}})`;
    const padding = separator === ' ' ? '=' : '(?: +=?|=)';
    this.#paddedQuote = new RegExp(`${start}${padding}"`, 'u');
    this.#quotedCell = new RegExp(`${start}${padding}?("[^"]*(?:""[^"]*)*"?)`, 'gu');
  }

  /** The rows that these lines complete. Blank lines come as rows too. Set `last` at the end of the file. */
  *rows(lines: Line[], last = false): Generator<Row> {
    if (this.#first > 0) this.#lines = this.#lines.slice(this.#first);
    this.#next -= this.#first;
    this.#first = 0;
    for (const line of lines) this.#lines.push(line);
    while (this.#next < this.#lines.length || (last && this.#first < this.#next)) {
      const row = this.#next < this.#lines.length ? this.#advance() : this.#giveUp(BAD_QUOTE);
      if (!row) continue;
      this.#first = this.#next;
      yield row;
    }
  }

  #advance(): Row | undefined {
    const continues = this.#next > this.#first;
    const { text, number } = this.#lines[this.#next++];
    if (text === null) return this.#giveUp(continues ? BAD_QUOTE : `The row ${TOO_LONG}.`);
    this.#length = continues ? this.#length + 1 + text.length : text.length;
    if (this.#length > LIMITS.recordLength)
      return this.#giveUp(`A quote is not closed, or the row ${TOO_LONG}.`);
    if (this.#next - this.#first > LIMITS.recordParts) return this.#giveUp(TOO_MANY_LINES);
    if (hasTooManyMarks(text, this.#separator)) {
      return continues ? this.#giveUp(TOO_MANY_MARKS) : { line: number, broken: TOO_MANY_MARKS };
    }

    const { cells, state } = this.#parse(continues ? `"${text}` : text);
    if (continues) cells[0] = `${this.#cells.pop()}${cells[0]}`;
    else this.#cells = [];
    for (const cell of cells) this.#cells.push(cell);
    if (state === 'malformed') return this.#giveUp(BAD_QUOTE);
    if (state === 'open') return this.#cells.length > this.width ? this.#giveUp(BAD_QUOTE) : undefined;
    if (continues) return this.#join();
    if (number <= this.#suspectUntil && cells.length < this.width && cells.some((cell) => cell.trim())) {
      return { line: number, broken: 'The line seems to be part of the broken row above it.' };
    }
    return { line: number, cells };
  }

  #join(): Row {
    const lines = this.#lines.slice(this.#first, this.#next);
    const cells = this.#cells;
    const pieces = ({ text }: Line): number => text?.split(this.#separator, this.width + 1).length ?? 0;
    const looksWhole = (line: Line): boolean => pieces(line) === this.width;
    const later = lines.slice(1);
    const fits = cells.length >= this.width && !cells.slice(this.width).some((cell) => cell.trim());
    if (!fits && later.some(looksWhole)) return this.#giveUp(BAD_QUOTE);
    // In a narrow table, two lines of prose look like rows too often to be worth a warning.
    const isTelling = this.width > 1 && this.width + lines.length > 4;
    const mayHideRows = isTelling && pieces(lines[0]) >= this.width && later.every(looksWhole);
    return { line: lines[0].number, cells, mayHideRows };
  }

  #giveUp(cause: string): Row {
    const { text, number } = this.#lines[this.#first];
    const reached = this.#lines[this.#next - 1].number;
    this.#next = this.#first + 1;
    const cells = text?.split(this.#separator, this.width + 1) ?? [];
    if (cells.length === this.width && cells.every((cell) => this.#isLiteral(cell)))
      return { line: number, cells };
    this.#suspectUntil = Math.max(this.#suspectUntil, reached);
    return { line: number, broken: cause };
  }

  /** Whether a cell's quotes are its own, as in `"Green" taxes`. Tab-separated files often use no quoting. */
  #isLiteral(cell: string): boolean {
    if (/^\s*"[^"]*"\s*$/.test(cell)) return false;
    return this.#separator === '\t' || cell.split('"').length % 2 === 1;
  }

  #parse(text: string): Parsed {
    // Papa Parse sees a quote only at the very start of a cell, not in `a, "b"` or `="007"`.
    const plain = this.#paddedQuote.test(text) ? text.replace(this.#quotedCell, '$1$2') : text;
    const { data, errors } = this.#parser.parse(`${plain}\n`, 0, false) as Papa.ParseResult<string[]>;
    const state =
      errors.length === 0 ? 'complete' : errors[0].code === 'MissingQuotes' ? 'open' : 'malformed';
    const [cells] = data;
    // An unfinished cell comes back with its line end, and with its quotes still doubled.
    if (state === 'open') cells.push((cells.pop() ?? '').replaceAll('""', '"'));
    return { cells, state };
  }
}

export function hasTooManyMarks(text: string, separator: string): boolean {
  if (text.length <= LIMITS.lineMarks) return false;
  let marks = 0;
  for (const mark of ['"', separator]) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      if (++marks > LIMITS.lineMarks) return true;
    }
  }
  return false;
}

/** A cell's text without the spaces around it. Spreadsheets keep leading zeros by writing `="007"`. */
export function cellText(cell: string): string {
  const text = cell.trim();
  const isFormula = text.length > 2 && text.startsWith('="') && text.endsWith('"');
  return isFormula ? text.slice(2, -1).replaceAll('""', '"').trim() : text;
}
