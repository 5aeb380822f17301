import type { ColumnChoices } from '../fields/columns';
import type { Row } from '../tables/csv-rows';
import type { DocumentFormat } from '../documents/format';
import { OPENING_ROWS, type Sheet } from '../tables/sheets';
import { type HeaderPlace, rowsAbove, scoreRows, Table } from './table';
import { quote } from '../wording';

interface SheetHeader extends HeaderPlace {
  sheet: Sheet;
  score: number;
  names: string[];
}

function findHeader(sheet: Sheet, choices: ColumnChoices | undefined): SheetHeader {
  const opening = sheet.rows
    .slice(0, OPENING_ROWS)
    .map(({ number, cells }) => ({ line: number, names: cells.filter(Boolean) }));
  const [best] = scoreRows(opening, choices).sort(
    (a, b) => b.score - a.score || b.names.length - a.names.length,
  );
  const above = opening.find(({ line, names }) => line < best.line && names.length >= best.names.length);
  return { ...best, sheet, fullRowAbove: above?.line };
}

/** From the header on, all as wide as the widest: a sheet's cells cannot slip into another column. */
function* rowsOf({ sheet, line }: SheetHeader): Generator<Row> {
  const rows = sheet.rows.filter(({ number }) => number >= line);
  const length = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  for (const { number, cells } of rows)
    yield { line: number, cells: Array.from({ length }, (_, at) => cells[at] ?? '') };
}

/** Reads the sheet with the best header, and those with the same one, as when each year has a sheet. */
export const xlsx: DocumentFormat = {
  name: 'Excel',
  extensions: ['xlsx', 'xlsm'],
  holds: 'rows',
  isHeavy: true,
  async *read(source) {
    const { readXlsx } = await import('../tables/read-xlsx');
    const sheets = await readXlsx(source, () => {});
    const headers = sheets
      .filter(({ rows }) => rows.length > 0)
      .map((sheet) => findHeader(sheet, source.columns));
    const [best] = headers.toSorted((a, b) => b.score - a.score || b.sheet.rows.length - a.sheet.rows.length);
    const keyOf = ({ names }: SheetHeader): string =>
      names
        .map((name) => name.trim().toLowerCase())
        .sort()
        .join('\t');
    for (const header of headers) {
      if (keyOf(header) === keyOf(best)) {
        yield rowsAbove(header);
        yield* new Table(source.columns).read(rowsOf(header));
      } else {
        const [name, read] = [header, best].map(({ sheet }) => quote(sheet.name ?? ''));
        yield [
          {
            warning: `The sheet ${name} was not read: its columns are not those of ${read}. To import it, save it as a file of its own.`,
          },
        ];
      }
    }
  },
};
