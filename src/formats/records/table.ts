import { InputError } from '../../core/errors';
import { LIMITS, TOO_MANY_COLUMNS } from '../../core/limits';
import { assignColumns, type ColumnChoices, hasContent } from '../fields/columns';
import { cellText, type Row } from '../tables/csv-rows';
import type { Entry } from '../documents/format';
import { namesOfWosTags, singleSpaced, WOS_DATES } from './web-of-science-tags';
import { unguardFormula } from '../tables/table-writers';

const ROWS_AT_ONCE = 500;
const TOTAL = /^(grand )?totals?:?$/i;

export interface HeaderPlace {
  line: number;
  /** The first row above the header that is as full as the header, and so may be data. */
  fullRowAbove?: number;
}

/**
 * How many parts of a record a row names: none without a title or a text. Guess only in a row that has no
 * other as full above it, or a title such as `Abstract art` would pass for a header.
 */
export function scoreHeader(cells: string[], choices?: ColumnChoices, mayGuess = false): number {
  const columns = assignColumns(namesOfWosTags(cells) ?? cells, choices);
  if (!mayGuess) for (const role of columns.guessed) columns.roles[role] = [];
  return hasContent(columns) ? Object.values(columns.roles).filter((found) => found.length).length : 0;
}

/** Scores the filled cells of a table's opening rows. */
export function scoreRows<T extends { names: string[] }>(
  rows: T[],
  choices?: ColumnChoices,
): (T & { score: number })[] {
  let fullest = 1;
  return rows.map((row) => {
    const score = scoreHeader(row.names, choices, row.names.length > fullest);
    fullest = Math.max(fullest, row.names.length);
    return { ...row, score };
  });
}

export const rowsAbove = ({ line, fullRowAbove }: HeaderPlace): Entry[] =>
  fullRowAbove
    ? [{ warning: `The header is on line ${line}; rows above it were not read.`, line: fullRowAbove }]
    : [];

/** Turns a table's rows into entries, starting at the header. */
export class Table {
  readonly #onHeader: ((width: number) => void) | undefined;
  readonly #choices: ColumnChoices | undefined;
  #header: string[] = [];
  #names: string[] = [];
  #isWos = false;
  #named = 0;
  #firstContent = 0;
  /** Where the table has ids, the columns of which a record must fill one. */
  #essential: number[] = [];

  constructor(choices: ColumnChoices | undefined, onHeader?: (width: number) => void) {
    this.#choices = choices;
    this.#onHeader = onHeader;
  }

  *read(rows: Iterable<Row>): Generator<Entry[]> {
    let entries: Entry[] = [];
    let count = 0;
    for (const row of rows) {
      entries.push(...this.#toEntries(row));
      if (++count % ROWS_AT_ONCE > 0) continue;
      yield entries;
      entries = [];
    }
    yield entries;
  }

  #toEntries(row: Row): Entry[] {
    if ('broken' in row) return [row];
    const { line } = row;
    const values = row.cells.map((cell) => unguardFormula(cellText(cell)).trim());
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

    const names = this.#names;
    const entries: Entry[] = [
      this.#isWos
        ? { names, values: values.map(singleSpaced), line, dateSources: WOS_DATES }
        : { names, values, line },
    ];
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
    if (cells.length > LIMITS.columns) throw new InputError(TOO_MANY_COLUMNS);
    this.#header = cells;
    const wosNames = namesOfWosTags(cells);
    this.#isWos = wosNames !== null;
    this.#names = (wosNames ?? cells).map((name, index) => name || `column ${index + 1}`);
    const { id, title, text } = assignColumns(this.#names, this.#choices).roles;
    const content = [...title, ...text];
    this.#essential = id.length > 0 ? [id[0], ...content] : [];
    this.#named = cells.findLastIndex(Boolean) + 1;
    this.#firstContent = content.length > 0 ? Math.min(...content) : 0;
    this.#onHeader?.(cells.length);
  }
}
