import { InputError } from '../../../core/errors';
import { RDF, SKOS } from '../../../core/vocabulary/namespaces';
import type { Term } from '../../../core/vocabulary/terms';
import { OPENING_ROWS, placeOf, type Sheet, type SheetRow } from '../../tables/sheets';
import { quoteAll } from '../../wording';
import { readHeading, scoreHeader } from './columns';
import type { Contents } from './entries';
import { objectsIn } from './read-cells';
import { readRows, type Table } from './read-rows';
import { uriIn } from './uris';

const ROWS = 'a row a concept';
const LEVELS = 'a column a level';

/** Reads every sheet that has a header or, where none has, the first by its shape. Gives the layout's name. */
export function readSheets(all: Sheet[], contents: Contents, keepAlive: () => void): string {
  const sheets = all
    .map((sheet) => ({ ...sheet, rows: sheet.rows.filter((row) => !takePrefix(row, contents)) }))
    .filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new InputError('The file is empty.');
  const headed = sheets.flatMap((sheet) => underHeader(sheet, contents) ?? []);
  const tables = headed.length > 0 ? headed : [byShape(sheets[0])];
  for (const sheet of sheets)
    if (!tables.some((table) => table.sheet === sheet))
      contents.warn(
        'These sheets have no header that names a column of terms, and were left out',
        sheet.name ?? '',
      );
  const layouts = tables.map((table) => (readRows(table, contents, keepAlive) ? LEVELS : ROWS));
  return layouts[0];
}

function takePrefix({ cells: [keyword, prefix, written = ''] }: SheetRow, { prefixes }: Contents): boolean {
  const namespace = /^@?prefix$/i.test(keyword) && uriIn(written, {});
  if (namespace) prefixes[prefix.replace(/:$/, '')] = namespace;
  return Boolean(namespace);
}

function underHeader(sheet: Sheet, contents: Contents): Table | undefined {
  const scores = sheet.rows.slice(0, OPENING_ROWS).map(({ cells }) => scoreHeader(cells, contents.prefixes));
  const at = scores.indexOf(Math.max(...scores));
  if (scores[at] === 0) return undefined;
  const { cells: header, number } = sheet.rows[at];
  const above = sheet.rows.slice(0, at);
  // "Name" or "Subject" further down a list is one of its terms, unless a gap sets it off from a title.
  const isLone = header.filter(Boolean).length === 1 && scores[at] < 3;
  if (isLone && at > 0 && (at > 3 || above[at - 1].number === number - 1)) return undefined;
  if (scores[at] < 2 && above.some(({ cells }) => cells.filter(Boolean).length > 1)) return undefined;
  const scheme = readSchemeBlock(above, contents);
  if (!scheme)
    for (const row of above)
      contents.warn(
        'These rows are above the header, and were left out',
        row.cells.find(Boolean),
        placeOf(sheet, row),
      );
  return { sheet, header, rows: sheet.rows.slice(at + 1), scheme };
}

/** xls2rdf has the scheme's URI in B1, and under it the scheme's properties in columns A and B. */
function readSchemeBlock([first, ...rest]: SheetRow[], contents: Contents): Term | undefined {
  const { prefixes, triples } = contents;
  const scheme = first?.cells.length === 2 ? uriIn(first.cells[1], prefixes) : undefined;
  if (!scheme) return undefined;
  triples.push([scheme, RDF.type, SKOS.ConceptScheme]);
  for (const { cells } of rest) {
    const [name, value = ''] = cells;
    const column = { name, ...readHeading(name, prefixes) };
    if (column.predicate)
      for (const object of objectsIn(value, column, prefixes))
        triples.push([scheme, column.predicate, object]);
    else if (cells.length === 2)
      contents.warn('These properties of the scheme were not understood, and were left out', name);
  }
  return scheme;
}

/** Without a header, only a list, Annif's columns or a hierarchy can be told for certain. */
function byShape(sheet: Sheet): Table {
  const { rows } = sheet;
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (width <= 3 && rows.every(({ cells }) => cells.length > 1 && uriIn(cells[0], {})))
    return { sheet, rows, header: ['URI', 'Term', 'Notation'] };
  const paths = new Set<string>();
  const fitting = rows.filter(({ cells }) => {
    const start = JSON.stringify(cells.slice(0, -1));
    const fits = !cells[0] || cells.length === 1 || paths.has(start);
    paths.add(JSON.stringify(cells));
    return fits;
  });
  if (fitting.length === rows.length)
    return { sheet, rows, header: Array.from({ length: width }, (_, i) => `Level ${i + 1}`) };
  const found = rows.find(({ cells }) => cells.filter(Boolean).length > 1) ?? rows[0];
  throw new InputError(
    `No column is headed as the terms. The headings seem to be ${quoteAll(found.cells.filter(Boolean))}. Head one column "Term" or "skos:prefLabel@en", or head the levels of a hierarchy "Level 1", "Level 2" and so on.`,
  );
}
