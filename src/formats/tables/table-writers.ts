import { extname } from 'node:path';
import Papa from 'papaparse';
import type { Pieces } from '../write-whole';

/** A list stays one in JSON, and is joined with semicolons elsewhere. */
export type Cell = string | number | boolean | null | string[];

export interface Table {
  columns: string[];
  rows: Iterable<Cell[]>;
}

const ROWS_AT_ONCE = 1_000;
const WIDEST_COLUMN = 60;
/** Apostrophes are among them, so that taking one off again always gives the text that there was. */
const NEEDS_GUARD = /^'*[=+\-@\t\r]/;

export const guardFormula = (text: string): string => (NEEDS_GUARD.test(text) ? `'${text}` : text);
export const unguardFormula = (text: string): string =>
  text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;

const flat = (cell: Cell): Exclude<Cell, string[]> => (Array.isArray(cell) ? cell.join('; ') : cell);

const guarded = (cell: Cell): Cell => (typeof cell === 'string' ? guardFormula(cell) : cell);

/** CSV or TSV in pieces. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function* writeDelimited(rows: Iterable<Cell[]>, delimiter: string): Generator<string> {
  // Spreadsheets in many countries split at semicolons, which could start a formula in mid-cell.
  const options = { delimiter, newline: '\n', quotes: (cell: Cell) => /[,;\t]/.test(String(cell)) };
  let batch: Cell[][] = [];
  for (const row of rows) {
    if (batch.push(row.map(flat).map(guarded)) < ROWS_AT_ONCE) continue;
    yield `${Papa.unparse(batch, options)}\n`;
    batch = [];
  }
  if (batch.length > 0) yield `${Papa.unparse(batch, options)}\n`;
}

/** Without it, Excel takes a CSV file for the computer's own encoding. */
export const BYTE_ORDER_MARK = '\ufeff';

export function* csvPieces({ columns, rows }: Table, delimiter = ','): Generator<string> {
  yield* writeDelimited([columns], delimiter);
  yield* writeDelimited(rows, delimiter);
}

export function* jsonLinesPieces({ columns, rows }: Table): Generator<string> {
  let piece = '';
  for (const row of rows) {
    piece += `${JSON.stringify(Object.fromEntries(columns.map((name, i) => [name, row[i] ?? null])))}\n`;
    if (piece.length < 65_536) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

/** A file's content: XLSX, JSON Lines or TSV by its extension, and otherwise CSV. */
export async function tableFile(table: Table, path: string): Promise<Uint8Array | Pieces> {
  const extension = extname(path).toLowerCase();
  if (extension === '.xlsx') return await workbook(table);
  return extension === '.jsonl' ? jsonLinesPieces(table) : forExcel(table, extension === '.tsv' ? '\t' : ',');
}

function* forExcel(table: Table, delimiter: string): Generator<string> {
  yield BYTE_ORDER_MARK;
  yield* csvPieces(table, delimiter);
}

async function workbook(table: Table): Promise<Uint8Array> {
  const { writeXlsx } = await import('./write-xlsx');
  const rows = Array.from(table.rows, (row) => ({
    cells: row.map((cell) => (typeof cell === 'number' ? cell : String(flat(cell) ?? ''))),
  }));
  const columns = table.columns.map((name, i) => {
    const lengths = rows
      .slice(0, 100)
      .map(({ cells }) => (typeof cells[i] === 'string' ? cells[i].length : 0));
    return { name, width: Math.min(WIDEST_COLUMN, Math.max(8, name.length, ...lengths) + 4) };
  });
  return writeXlsx([{ name: 'Results', columns, rows }]);
}
