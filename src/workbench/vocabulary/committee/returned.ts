import { InputError } from '../../../core/errors';
import { fold } from '../../../core/vocabulary/ordering';
import type { Source } from '../../../formats/documents/format';
import {
  columnLetters,
  findDialect,
  isErrorValue,
  placeOf,
  readAllLines,
  splitSheet,
  type Sheet,
} from '../../../formats/tables/sheets';
import { quoteList } from '../../wording';
import { columnsFor, isIdHeading, scoreHeader, type Column } from './columns';
import { codeIn, type Round } from './round';
import { GUIDE_NAME } from './sending';

export interface ReturnedRow {
  place: string;
  id: string;
  /** A column that the file lacks has no entry, and so says nothing. */
  cells: Map<Column, string>;
  comments: string[];
}

export interface Returned {
  round: Round;
  columns: Column[];
  rows: ReturnedRow[];
  warnings: string[];
}

interface Table {
  sheet: Sheet;
  header: string[];
  rows: Sheet['rows'];
}

export async function readReturned(
  source: Source,
  rounds: Map<string, Round>,
  keepAlive: () => void,
): Promise<Returned> {
  const warnings: string[] = [];
  const tables = (await sheetsIn(source, keepAlive)).flatMap((sheet): Table[] => {
    const at = sheet.rows.findIndex(({ cells }) => scoreHeader(cells) > 0);
    // A sort can take the header along, so what is above it is a title only where it has one cell.
    const rows = sheet.rows.filter(({ cells }, i) => i > at || (i < at && cells.filter(Boolean).length > 1));
    if (at >= 0) return [{ sheet, header: sheet.rows[at].cells, rows }];
    if (sheet.rows.length > 0 && sheet.name !== GUIDE_NAME)
      warnings.push(`The sheet “${sheet.name}” has no ID column, and was not read.`);
    return [];
  });
  if (tables.length === 0)
    throw new InputError(
      'No row has the headings of a committee sheet, such as Term and ID. If the ID column was deleted, the rows cannot be matched to concepts.',
    );
  if (tables[0].sheet.hasCellNotes)
    warnings.push('The workbook has notes attached to cells, which were not read. Open it to see them.');
  const round = roundOf(tables, rounds);
  const columns = columnsFor(round.languages);
  return { round, columns, rows: tables.flatMap((table) => rowsOf(table, columns, warnings)), warnings };
}

async function sheetsIn(source: Source, keepAlive: () => void): Promise<Sheet[]> {
  if (source.extension === 'xlsx')
    return (await import('../../../formats/tables/read-xlsx')).readXlsx(source, keepAlive);
  if (!['csv', 'tsv', 'txt'].includes(source.extension))
    throw new InputError('A committee sheet is read from Excel or CSV. Save it as .xlsx or .csv.');
  const lines = await readAllLines(source);
  return [splitSheet(lines, findDialect(lines, scoreHeader), keepAlive)];
}

function roundOf(tables: Table[], rounds: Map<string, Round>): Round {
  const codes = new Set(
    tables.flatMap(({ header, rows }) => {
      const at = header.findIndex(isIdHeading);
      return rows.flatMap(({ cells }) => codeIn(cells[at]?.toLowerCase() ?? '') ?? []);
    }),
  );
  const known = [...codes].flatMap((code) => rounds.get(code) ?? []);
  if (known.length === 0)
    throw new InputError(
      'No row has the ID of a sheet that was made from this vocabulary. Open the project and the vocabulary that it was made from.',
    );
  if (codes.size > 1)
    throw new InputError('The rows come from more than one committee sheet. Read each sheet back by itself.');
  return known[0];
}

function rowsOf({ sheet, header, rows }: Table, columns: Column[], warnings: string[]): ReturnedRow[] {
  const found = header.map((heading) => columns.find((column) => fold(column.heading) === fold(heading)));
  const repeated = found.find(
    (column, i) => column && column.field !== 'comments' && found.indexOf(column) < i,
  );
  if (repeated) throw new InputError(`Two columns are headed “${repeated.heading}”. Rename or delete one.`);
  const lacking = columns.filter(
    (column) => !found.includes(column) && !['name', 'comments'].includes(column.field),
  );
  if (lacking.length > 0)
    warnings.push(
      `These columns are missing, so what they held stays as it is: ${quoteList(lacking.map(({ heading }) => heading))}.`,
    );

  const added = new Set<string>();
  const failed: string[] = [];
  const read = rows
    .filter(({ cells }) => !header.every((heading, i) => heading === (cells[i] ?? '')))
    .map((written) => {
      const row: ReturnedRow = { place: placeOf(sheet, written), id: '', cells: new Map(), comments: [] };
      for (let i = 0; i < Math.max(found.length, written.cells.length); i++) {
        const [column, cell = ''] = [found[i], written.cells.at(i)];
        const heading = header[i] || `Column ${columnLetters(i)}`;
        if (isErrorValue(cell)) failed.push(`${heading}, ${row.place}`);
        else if (column?.field === 'id') row.id = cell.toLowerCase();
        else if (column && column.field !== 'comments') row.cells.set(column, cell);
        else if (cell) {
          row.comments.push(column ? cell : `${heading}: ${cell}`);
          if (!column) added.add(heading);
        }
      }
      return row;
    });
  if (added.size > 0)
    warnings.push(
      `These columns were not in the sheet that went out, and were read as comments: ${quoteList([...added])}.`,
    );
  if (failed.length > 0)
    warnings.push(
      `These cells hold a formula’s error, and were not read: ${failed.slice(0, 8).join('; ')}${failed.length > 8 ? ' and more' : ''}.`,
    );
  return read;
}
