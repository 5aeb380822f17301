import Papa from 'papaparse';

export type Cell = string | number | boolean | null;

const STARTS_FORMULA = /^[=+\-@\t\r]/;

/** CSV with a header. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function toCsv(columns: string[], rows: Cell[][]): string {
  const lines = Papa.unparse([columns, ...rows], {
    newline: '\n',
    escapeFormulae: STARTS_FORMULA,
    // Spreadsheets in many countries split at semicolons, which could start a formula in mid-cell.
    quotes: (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell),
  });
  return `${lines}\n`;
}
