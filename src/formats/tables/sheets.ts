import { InputError } from '../../core/errors';
import { limitOf, LIMITS, TOO_LONG, TOO_MANY_COLUMNS } from '../../core/limits';
import { NO_SEPARATOR, SEPARATORS, statedSeparator } from './csv-header';
import { cellText, RowSplitter, type Row } from './csv-rows';
import type { Source } from '../documents/format';
import { unguardFormula } from './table-writers';
import { readLines } from '../files/text';
import { quote } from '../wording';

export interface TextLine {
  number: number;
  text: string;
}

export interface SheetRow {
  /** The line of a text file, or the row of a workbook's sheet. */
  number: number;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
}

/** A table held whole, without its empty rows. */
export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  rows: SheetRow[];
  /** Whether any cell in its workbook has a note attached. Such notes are not read. */
  hasCellNotes?: boolean;
}

/** How well a row would do as a header: 0 where it cannot be one. */
export type HeaderScore = (cells: string[]) => number;

export const TOO_MANY_CELLS = `The table has more than ${limitOf(LIMITS.heldCells, 'cells')}.`;
/** Excel calls a workbook damaged that goes past either. */
export const LONGEST_CELL = 32_767;
export const MOST_ROWS = 1_048_576;
/** A header is looked for among this many rows. */
export const OPENING_ROWS = 100;

const ROWS_AT_ONCE = 1_000;

/** What a spreadsheet shows for a formula that failed. */
export const isErrorValue = (text: string): boolean =>
  /^#(?:N\/A|NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL|ERROR|SPILL)!)$/.test(text);

export const placeOf = ({ name }: Sheet, { number }: SheetRow): string =>
  name === null ? `line ${number}` : `row ${number} of ${quote(name)}`;

export const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export const withoutEmptyEnd = (cells: string[]): string[] =>
  cells.slice(0, cells.findLastIndex(Boolean) + 1);

/** Which limit a file that is held whole has passed, if any. */
export function excessOf(lines: number, length: number): string | null {
  if (lines > LIMITS.heldLines) return `The file has more than ${limitOf(LIMITS.heldLines, 'lines')}.`;
  return length > LIMITS.heldLength
    ? `The file is longer than ${limitOf(LIMITS.heldLength, 'characters')}.`
    : null;
}

export async function readAllLines(source: Source): Promise<TextLine[]> {
  const all: TextLine[] = [];
  let length = 0;
  for await (const lines of readLines(source)) {
    for (const { number, text } of lines) {
      if (text === null) throw new InputError(`Line ${number} ${TOO_LONG}.`);
      const excess = excessOf(number, (length += text.length));
      if (excess) throw new InputError(excess);
      // As in documents, a stray NUL is a space.
      all.push({ number, text: text.replaceAll('\0', ' ') });
    }
  }
  return withoutFence(all);
}

/** Text that is copied from a web page or a chat may come between Markdown's code fences. */
function withoutFence(lines: TextLine[]): TextLine[] {
  const first = lines.findIndex(({ text }) => text.trim());
  const last = lines.findLastIndex(({ text }) => text.trim());
  const isFenced = first < last && /^```\w*\s*$/.test(lines[first].text) && lines[last].text.trim() === '```';
  return isFenced ? lines.slice(first + 1, last) : lines;
}

export interface Dialect {
  separator: string;
  /** The header's line, its number of cells and its score. Absent where the table has none. */
  header?: { number: number; width: number; score: number };
}

/** The separator that gives the best header or, where none gives any, the same number of cells in most rows. */
export function findDialect(lines: TextLine[], scoreOf: HeaderScore): Dialect {
  const opening: TextLine[] = [];
  for (const { number, text } of lines)
    if (text.trim() && opening.push({ number, text: text.slice(0, 200_000) }) > OPENING_ROWS) break;
  const stated = statedSeparator(opening[0]);
  let best: Dialect = { separator: stated ?? NO_SEPARATOR };
  let mostAlike = 0.8;
  for (const separator of stated ? [stated] : SEPARATORS) {
    const rows = [...new RowSplitter(separator).rows(opening, true)].filter((row) => 'cells' in row);
    for (const { line, cells } of rows) {
      const header = { number: line, width: cells.length, score: scoreOf(cells.map(cellText)) };
      const lead = header.score - (best.header?.score ?? 0);
      if (lead > 0 || (lead === 0 && best.header?.number === line && header.width > best.header.width))
        best = { separator, header };
    }
    const split = rows.filter(({ cells }) => cells.length > 1);
    const alike = split.filter(({ cells }) => cells.length === split.at(-1)?.cells.length).length;
    const share = separator === '\t' && split.length > 0 ? 1 : alike / rows.length;
    if (!best.header && share > mostAlike) [best, mostAlike] = [{ separator }, share];
  }
  if (best.header?.width === 1)
    best.separator = opening.some(({ text }) => text.includes('\t')) ? '\t' : NO_SEPARATOR;
  return best;
}

/** Refuses a row that cannot be split with certainty, since its cells would land in the wrong columns. */
export function splitSheet(lines: TextLine[], { separator, header }: Dialect, keepAlive: () => void): Sheet {
  const rows: SheetRow[] = [];
  let count = 0;
  const take = (row: Row): void => {
    if ('broken' in row) throw new InputError(`Line ${row.line}: ${row.broken}`);
    const cells = withoutEmptyEnd(row.cells.map((cell) => unguardFormula(cellText(cell))));
    // As in a workbook, the cells that a short row lacks count too, since readers go through them.
    count += Math.max(row.cells.length, (cells.length > 0 && header?.width) || 0);
    if (count > LIMITS.heldCells) throw new InputError(TOO_MANY_CELLS);
    if (cells.length > LIMITS.columns) throw new InputError(`Line ${row.line}: ${TOO_MANY_COLUMNS}`);
    if (header && row.line > header.number && cells.length > header.width && separator !== '\t') {
      throw new InputError(
        `Line ${row.line}: The row has ${cells.length} cells, but the header has ${header.width}. Put quotes around a cell that holds ${quote(separator)}.`,
      );
    }
    if (cells.length > 0) rows.push({ number: row.line, cells });
  };
  const splitter = new RowSplitter(separator);
  const first = lines.findIndex(({ text }) => text.trim());
  for (let at = statedSeparator(lines[first]) ? first + 1 : 0; at < lines.length; at += ROWS_AT_ONCE) {
    keepAlive();
    const end = at + ROWS_AT_ONCE;
    for (const row of splitter.rows(lines.slice(at, end), end >= lines.length)) take(row);
  }
  return { name: null, rows };
}
