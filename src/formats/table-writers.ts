import { extname } from 'node:path';
import Papa from 'papaparse';
import type { Pieces } from './write-whole.ts';

/** A list stays one in JSON, and is joined with semicolons elsewhere. */
export type Cell = string | number | boolean | null | string[];

export interface Table {
  columns: string[];
  rows: Iterable<Cell[]>;
}

const STARTS_FORMULA = /^[=+\-@\t\r]/;
const WIDEST_COLUMN = 60;
/** Without it, Excel takes a CSV file for the computer's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';

const flat = (cell: Cell): Exclude<Cell, string[]> => (Array.isArray(cell) ? cell.join('; ') : cell);

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function* csvLines({ columns, rows }: Table, delimiter = ','): Generator<string> {
  const options = {
    delimiter,
    escapeFormulae: STARTS_FORMULA,
    // Spreadsheets in many countries split at semicolons, which could start a formula in mid-cell.
    quotes: (cell: unknown) => typeof cell === 'string' && /[,;\t]/.test(cell),
  };
  yield `${Papa.unparse([columns], options)}\n`;
  for (const row of rows) yield `${Papa.unparse([row.map(flat)], options)}\n`;
}

export function* jsonLines({ columns, rows }: Table): Generator<string> {
  for (const row of rows)
    yield `${JSON.stringify(Object.fromEntries(columns.map((name, i) => [name, row[i] ?? null])))}\n`;
}

/** A file's content: XLSX, JSON Lines or TSV by its extension, and otherwise CSV. */
export async function tableFile(table: Table, path: string): Promise<Uint8Array | Pieces> {
  const extension = extname(path).toLowerCase();
  if (extension === '.xlsx') return await workbook(table);
  if (extension === '.jsonl') return inPieces(jsonLines(table), '');
  return inPieces(csvLines(table, extension === '.tsv' ? '\t' : ','), BYTE_ORDER_MARK);
}

/** One write for each line would be slow. */
function* inPieces(lines: Iterable<string>, opening: string): Generator<string> {
  let piece = opening;
  for (const line of lines) {
    if ((piece += line).length < 65_536) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

async function workbook(table: Table): Promise<Uint8Array> {
  const { writeXlsx } = await import('./write-xlsx.ts');
  const rows = Array.from(table.rows, (row) => ({
    cells: row.map((cell) => (typeof cell === 'number' ? cell : String(flat(cell) ?? ''))),
  }));
  const columns = table.columns.map((name, i) => {
    const lengths = rows.slice(0, 100).map(({ cells }) => (typeof cells[i] === 'string' ? cells[i].length : 0));
    return { name, width: Math.min(WIDEST_COLUMN, Math.max(8, name.length, ...lengths) + 4) };
  });
  return writeXlsx([{ name: 'Results', columns, rows }]);
}
