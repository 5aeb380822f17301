import writeWorkbook, { type CellObject, type Feature, type Image } from 'write-excel-file/node';
import { InputError } from '../../core/errors';
import { columnLetters, LONGEST_CELL, MOST_ROWS } from './sheets';
import { formatCount } from '../wording';

export interface XlsxColumn {
  name: string;
  /** In characters. */
  width: number;
  /** `quiet` is for what people should leave alone, and `inviting` for what they should fill in. */
  look?: 'wrapped' | 'quiet' | 'inviting';
  /** Offered in a drop-down list. None may hold a comma, a quote or markup. */
  choices?: string[];
}

export interface XlsxRow {
  cells: (string | number)[];
  /** Of the first cell. */
  indent?: number;
}

export interface XlsxSheet {
  name: string;
  columns: XlsxColumn[];
  rows: XlsxRow[];
  /** Prose has no grid, filter or frozen header. */
  isProse?: boolean;
}

const DEEPEST_INDENT = 15;
/** In points. */
const LINE_HEIGHT = 15;
const TALLEST_ROW = 409;

const HEADER = {
  fontWeight: 'bold',
  backgroundColor: '#E1EDF9',
  wrap: true,
  alignVertical: 'center',
} as const;
const LOOKS = {
  wrapped: { wrap: true, alignVertical: 'top' },
  quiet: { textColor: '#6B7078', alignVertical: 'top' },
  inviting: {
    wrap: true,
    alignVertical: 'top',
    backgroundColor: '#FFF9E5',
    borderStyle: 'thin',
    borderColor: '#E0E0DC',
  },
} as const;

/** A workbook in which text stays text, and is never a formula. A cell is cut at `LONGEST_CELL`. */
export async function writeXlsx(sheets: XlsxSheet[]): Promise<Uint8Array> {
  if (sheets.some(({ rows }) => rows.length >= MOST_ROWS))
    throw new InputError(`a sheet holds ${formatCount(MOST_ROWS)} rows at most, so choose CSV`);
  const contents = sheets.map(({ name, columns, rows, isProse }) => ({
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    ...(isProse ? { showGridLines: false } : { stickyRowsCount: 1, stickyColumnsCount: 1 }),
    data: [
      columns.map((column) => ({ ...textCell(column.name), ...HEADER, height: 32 })),
      ...rows.map(({ cells, indent }) =>
        columns.map(({ look }, i) => {
          const value = cells[i] ?? '';
          if (typeof value === 'number') return { value, type: Number };
          if (!value && !look) return null;
          const cell = { ...textCell(value), ...(look && LOOKS[look]) };
          return i === 0 && indent
            ? { ...cell, align: 'left' as const, indent: Math.min(indent, DEEPEST_INDENT) }
            : cell;
        }),
      ),
    ],
  }));
  return writeWorkbook(contents, {
    fontFamily: 'Calibri',
    fontSize: 11,
    features: [tableControls(sheets)],
  }).toBuffer();
}

/** The format `@` keeps a cell text when someone types in it. `_x0001_` stands for what XML cannot hold. */
function textCell(text: string): CellObject {
  const escape = (character: string): string =>
    `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  // The library keeps texts as the keys of an object, and so loses "constructor".
  const unsafe =
    text in Object.prototype ? /^./ : /_(?=x[\da-f]{4})|[^\P{Cc}\t\n]|[\ufdd0-\ufdef\ufffd-\uffff]/giu;
  const value = text.slice(0, LONGEST_CELL).toWellFormed().replace(unsafe, escape);
  return { value, type: String, format: '@' };
}

/** LibreOffice opens wrapped text cut off at one line. The library's own heights would stop a row growing as people type. */
function withHeights(xml: string, { columns, rows }: XlsxSheet): string {
  const linesIn = (cell: string, { look, width }: XlsxColumn): number =>
    look === 'wrapped' || look === 'inviting'
      ? cell.split('\n').reduce((sum, line) => sum + Math.ceil((line.length + 1) / (0.9 * width)), 0)
      : 1;
  return xml.replace(/<row r="(\d+)">/g, (tag, number: string) => {
    const { cells } = rows[Number(number) - 2];
    const lines = Math.max(...columns.map((column, i) => linesIn(String(cells[i] ?? ''), column)));
    return lines > 1 ? `<row r="${number}" ht="${Math.min(lines * LINE_HEIGHT, TALLEST_ROW)}">` : tag;
  });
}

/** The header's filter buttons and the drop-down lists, which the library leaves to its users. */
function tableControls(sheets: XlsxSheet[]): Feature<Image['content']> {
  const markup = ({ columns, rows, isProse }: XlsxSheet): string => {
    if (isProse) return '';
    const lists = columns.flatMap(({ choices }, i) => {
      const range = `${columnLetters(i)}2:${columnLetters(i)}${MOST_ROWS}`;
      return choices
        ? `<dataValidation type="list" allowBlank="1" sqref="${range}"><formula1>"${choices.join(',')}"</formula1></dataValidation>`
        : [];
    });
    const filter = `<autoFilter ref="A1:${columnLetters(columns.length - 1)}${rows.length + 1}"/>`;
    return lists.length > 0
      ? `${filter}<dataValidations count="${lists.length}">${lists.join('')}</dataValidations>`
      : filter;
  };
  return {
    files: {
      transform: {
        'xl/worksheets/sheet{id}.xml': {
          transform: (xml, _, { sheetIndex }) =>
            withHeights(xml, sheets[sheetIndex]).replace(
              '</sheetData>',
              (end) => end + markup(sheets[sheetIndex]),
            ),
        },
      },
    },
  };
}
