import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { Cancelled, InputError } from '../../core/errors';
import { LIMITS, TOO_MANY_COLUMNS } from '../../core/limits';
import type { Source } from '../documents/format';
import { joinChunks } from '../files/bytes';
import { unpackXmlParts } from '../files/office';
import { MOST_ROWS, TOO_MANY_CELLS, withoutEmptyEnd, type Sheet } from './sheets';

const ROW_OR_CELL = /<(?:\w{1,20}:)?(row|c)(\s[^<>]*)>/g;

/** Every sheet, with each cell as text: a number to 15 digits, a date in ISO 8601, a formula as its last result. */
export async function readXlsx(source: Source, keepAlive: () => void): Promise<Sheet[]> {
  const bytes = await joinChunks(source.bytes());
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw new InputError(
      'The workbook has a password, or is in the old .xls format. Save it as .xlsx without a password.',
    );
  }
  try {
    const parts = unpackXmlParts(bytes, keepAlive);
    let cells = 0;
    for (const [name, part] of Object.entries(parts)) {
      keepAlive();
      const xml = Buffer.from(part.buffer, part.byteOffset, part.length).toString('latin1');
      if ((cells += extentOf(xml)) > LIMITS.heldCells) throw new InputError(TOO_MANY_CELLS);
      // The library would read a failed formula as an empty cell.
      if (xml.includes(' t="e"'))
        parts[name] = Buffer.from(
          xml.replace(ROW_OR_CELL, (tag) => tag.replace(' t="e"', ' t="str"')),
          'latin1',
        );
    }
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    const hasCellNotes = Object.keys(parts).some((name) => /^xl\/(?:threaded)?comments/i.test(name));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      hasCellNotes,
      rows: data
        .map((row, i) => ({ number: i + 1, cells: withoutEmptyEnd(row.map(textOf)) }))
        .filter((row) => row.cells.length > 0),
    }));
  } catch (error) {
    if (error instanceof InputError || error instanceof Cancelled) throw error;
    throw new InputError(
      'The file is not an Excel workbook, or is damaged or cut short. Save it again as .xlsx.',
    );
  }
}

/** How many cells the library would make: it fills the whole rectangle up to the furthest value. */
function extentOf(xml: string): number {
  let [lastRow, rows, columns] = [0, 0, 0];
  for (const [, tag, attributes] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = '', digits = '0'] = /\sr\s*=\s*["']([A-Za-z]*)([^"']*)/.exec(attributes) ?? [];
    if (!(Number(digits) <= MOST_ROWS) || letters.length > 3) return Infinity;
    lastRow = Math.max(lastRow, Number(digits));
    if (tag === 'row' || attributes.endsWith('/')) continue;
    let column = 0;
    for (const letter of letters) column = 26 * column + letter.charCodeAt(0) - 64;
    if (column > LIMITS.columns) throw new InputError(TOO_MANY_COLUMNS);
    [rows, columns] = [lastRow, Math.max(columns, column)];
  }
  return lastRow + rows * columns;
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00\.000Z$|\.000Z$/, '');
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  const text = String(value ?? '');
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
