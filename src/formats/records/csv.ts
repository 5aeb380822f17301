import { InputError } from '../../core/errors';
import { findHeader } from '../tables/csv-header';
import { RowSplitter } from '../tables/csv-rows';
import type { DocumentFormat, Source } from '../documents/format';
import { rowsAbove, scoreHeader, Table } from './table';
import { type Line, readLines } from '../files/text';

const OPENING_LINES = 100;
const OPENING_LENGTH = 200_000;

export const csv: DocumentFormat = {
  name: 'CSV',
  extensions: ['csv', 'tsv'],
  holds: 'rows',
  async *read(source) {
    const header = findHeader(await readOpening(source), source.columns);
    if (!header) return;
    yield rowsAbove(header);
    const splitter = new RowSplitter(header.separator);
    const table = new Table(source.columns, (width) => (splitter.width = width));
    for await (const lines of readLines(source))
      yield* table.read(splitter.rows(lines.filter(({ number }) => number >= header.line)));
    yield* table.read(splitter.rows([], true));
  },
};

/** Spreadsheets and databases save tab-separated tables as `.txt`. */
export const tabbedText: DocumentFormat = {
  ...csv,
  extensions: ['txt'],
  recognises(opening) {
    const rows = opening
      .split(/[\r\n]+/, OPENING_LINES)
      .filter((line) => line.trim())
      .map((line) => line.split('\t'));
    // Two known names, since a text may well open with `Title:`, a tab and its title.
    return rows.some((cells, at) => cells.length > 1 && rows[at + 1]?.length > 1 && scoreHeader(cells) > 1);
  },
};

async function readOpening(source: Source): Promise<Line[]> {
  const opening: Line[] = [];
  let length = 0;
  try {
    for await (const lines of readLines(source)) {
      for (const line of lines) {
        if (line.text !== '') opening.push(line);
        length += 1 + (line.text?.length ?? Infinity);
        if (opening.length >= OPENING_LINES || length >= OPENING_LENGTH) return opening;
      }
    }
  } catch (error) {
    // The rows before the fault are still wanted, and reading them meets it again.
    if (opening.length === 0 || !(error instanceof InputError)) throw error;
  }
  return opening;
}
