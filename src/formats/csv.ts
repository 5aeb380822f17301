import { InputError } from '../core/errors.ts';
import { assignColumns, type ColumnChoices } from './columns.ts';
import { findHeader } from './csv-header.ts';
import { cellText, type Row, RowSplitter } from './csv-rows.ts';
import type { DocumentFormat, Entry, Source } from './format.ts';
import { type Line, readLines } from './text.ts';

const OPENING_LINES = 100;
const OPENING_LENGTH = 200_000;
const ROWS_AT_ONCE = 500;
const TOTAL = /^(grand )?totals?:?$/i;

export const csv: DocumentFormat = {
  name: 'CSV',
  extensions: ['csv', 'tsv'],
  holds: 'rows',
  async *read(source) {
    const header = findHeader(await readOpening(source), source.columns);
    if (!header) return;
    if (header.fullRowAbove) {
      yield [
        {
          warning: `The header is on line ${header.line}; rows above it were not read.`,
          line: header.fullRowAbove,
        },
      ];
    }
    const table = new Table(header.separator, source.columns);
    for await (const lines of readLines(source)) {
      yield* table.read(lines.filter(({ number }) => number >= header.line));
    }
    yield* table.read([], true);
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

/** Turns lines into entries, starting at the header. */
class Table {
  readonly #splitter: RowSplitter;
  readonly #choices: ColumnChoices | undefined;
  #header: string[] = [];
  #names: string[] = [];
  #named = 0;
  #firstContent = 0;
  /** Where the table has ids, the columns of which a record must fill one. */
  #essential: number[] = [];

  constructor(separator: string, choices: ColumnChoices | undefined) {
    this.#choices = choices;
    this.#splitter = new RowSplitter(separator);
  }

  *read(lines: Line[], last = false): Generator<Entry[]> {
    let entries: Entry[] = [];
    let rows = 0;
    for (const row of this.#splitter.rows(lines, last)) {
      entries.push(...this.#toEntries(row));
      if (++rows % ROWS_AT_ONCE > 0) continue;
      yield entries;
      entries = [];
    }
    yield entries;
  }

  #toEntries(row: Row): Entry[] {
    if ('broken' in row) return [row];
    const { line } = row;
    const values = row.cells.map(cellText);
    if (this.#header.length === 0) {
      this.#setHeader(values);
      return [];
    }
    const filled = values.findLastIndex(Boolean) + 1;
    if (filled === 0) return [];
    // Exports that were joined end to end repeat their header.
    if (filled > 1 && filled === this.#named && values.every((value, at) => value === this.#header[at]))
      return [];

    const counts = (): string => `The row has ${values.length} cell(s), but the header has ${this.#named}.`;
    if (filled > this.#header.length || (filled > this.#named && values.length > this.#header.length)) {
      return [{ broken: `${counts()} Put quotes around a cell that holds the separator.`, line }];
    }
    if (values.length <= this.#firstContent) return [{ broken: counts(), line }];

    if (this.#isNotARecord(values))
      return [{ warning: 'A row of totals, or one with no id, title or text, was left out.', line }];

    const entries: Entry[] = [{ names: this.#names, values, line }];
    if (values.length < this.#named) {
      entries.push({
        warning: 'A row has fewer cells than the header; its last columns were left empty.',
        line,
      });
    }
    if (row.mayHideRows) {
      entries.push({
        warning: 'A quoted cell holds lines that look like rows. Check for a quote that is not closed.',
        line,
      });
    }
    return entries;
  }

  #isNotARecord(values: string[]): boolean {
    if (TOTAL.test(values[0]) && !values.slice(1).some((value) => /\p{L}/u.test(value))) return true;
    return this.#essential.length > 0 && !this.#essential.some((column) => values[column]);
  }

  #setHeader(cells: string[]): void {
    this.#header = cells;
    this.#names = cells.map((name, index) => name || `column ${index + 1}`);
    const { id, title, text } = assignColumns(this.#names, this.#choices).roles;
    const content = [...title, ...text];
    this.#essential = id.length > 0 ? [id[0], ...content] : [];
    this.#named = cells.findLastIndex(Boolean) + 1;
    this.#firstContent = content.length > 0 ? Math.min(...content) : 0;
    this.#splitter.width = cells.length;
  }
}
