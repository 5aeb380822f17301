import { InputError } from '../../../core/errors';
import { RDF, SKOS } from '../../../core/vocabulary/namespaces';
import type { Term } from '../../../core/vocabulary/terms';
import { columnLetters, isErrorValue, placeOf, type Sheet, type SheetRow } from '../../tables/sheets';
import { quote } from '../../wording';
import { readHeading } from './columns';
import { Entry, FORMULA_ERRORS, splitList, type Contents } from './entries';
import { Levels } from './levels';
import { objectsIn, readCell, splitUris, type Column } from './read-cells';

const KNOWN_OPTIONS = ['separator', 'subjectcolumn', 'lookupcolumn', 'ignoreif', 'ignoreifparenthesis', 'id'];

export interface Table {
  sheet: Sheet;
  header: string[];
  rows: SheetRow[];
  /** What xls2rdf's block above the header names. */
  scheme?: Term;
}

/** Reads a table with a row a concept, and tells whether it has a column a level. */
export function readRows(table: Table, contents: Contents, keepAlive: () => void): boolean {
  const { sheet, header, rows, scheme } = table;
  const columns = planColumns(table, contents);
  const indexesOf = (role: Column['role']): number[] =>
    columns.flatMap((column, i) => (column.role === role ? i : []));
  const levels = [...Map.groupBy(indexesOf('level'), (i) => columns[i].number ?? 0)].sort(
    ([a], [b]) => a - b,
  );
  const [[depth], [qualifier]] = [indexesOf('depth'), indexesOf('qualifier')];
  const referTo = (option: string): (number | undefined)[] =>
    columns.map(({ options }) => columnCalled(options.get(option), columns, contents));
  const subjects = referTo('subjectcolumn');
  const lookedUp = new Set(referTo('lookupcolumn'));
  const hierarchy = new Levels(contents);
  contents.statesTopConcepts ||= indexesOf('topConceptOf').length > 0;

  for (const row of rows) {
    keepAlive();
    // Exports that were joined end to end repeat their header.
    if (header.length > 1 && header.every((name, i) => name === (row.cells[i] ?? ''))) continue;
    const entry = new Entry(placeOf(sheet, row));
    if (isTotal(row.cells) && row === rows.at(-1)) {
      contents.warn('A row of totals was left out', row.cells[0], entry.place);
      continue;
    }
    const cells = row.cells.map((cell) => {
      if (!isErrorValue(cell)) return cell;
      contents.warn(FORMULA_ERRORS, cell, entry.place);
      return '';
    });
    cells.forEach((cell, i) => {
      if (!cell) return;
      const column = columns[i];
      const subject = subjects[i];
      if (lookedUp.has(i)) entry.aliases.push(cell);
      if (subject === undefined || columns[subject].role === 'uri')
        return readCell(entry, column, cell, contents);
      const [uri] = splitUris(cells[subject] ?? '', contents.prefixes) ?? [];
      if (!uri)
        return contents.warn(
          'These cells were left out, as their subject column has no URI',
          cell,
          entry.place,
        );
      if (column.predicate)
        for (const object of objectsIn(cell, column, contents.prefixes))
          contents.triples.push([uri, column.predicate, object]);
    });
    const path = levels.map(([, indexes]) =>
      indexes.filter((i) => cells[i]).map((i) => ({ text: cells[i], language: columns[i].language })),
    );
    // Beside a column of terms, the levels are the path that leads to the term.
    const own = entry.labels.filter(({ role }) => role === 'prefLabel');
    if (levels.length > 0) {
      entry.labels = entry.labels.filter(({ role }) => role !== 'prefLabel');
      hierarchy.follow(entry, [...path, own]);
    } else if (cells[depth] && entry.name) hierarchy.place(entry, Number(cells[depth]));
    if (cells[qualifier]) qualify(entry, cells[qualifier]);
    if (scheme && entry.schemes.length === 0) entry.schemes.push(`<${scheme}>`);
    if (entry.uri || entry.name || (entry.id && indexesOf('prefLabel').length === 0))
      contents.entries.push(entry);
    else contents.warn('These rows have no term, and were left out', row.cells.find(Boolean), entry.place);
  }
  return levels.length > 0;
}

const isTotal = ([first, ...rest]: string[]): boolean =>
  /^(grand )?totals?:?$/i.test(first) && rest.length > 0 && !rest.some((cell) => /\p{L}/u.test(cell));

function qualify(entry: Entry, qualifier: string): void {
  const at = entry.labels.findIndex(({ role }) => role === 'prefLabel');
  if (at < 0) return;
  const [label, ...rest] = entry.labels.splice(at);
  entry.aliases.push(label.text);
  entry.addLabel('prefLabel', { ...label, text: `${label.text} (${qualifier.replace(/^\((.*)\)$/, '$1')})` });
  entry.labels = entry.labels.concat(rest);
}

/** xls2rdf refers to a column by its id, its property or its letter. */
function columnCalled(name: string | undefined, columns: Column[], contents: Contents): number | undefined {
  if (name === undefined) return undefined;
  const { predicate } = readHeading(name, contents.prefixes);
  const found = [
    columns.findIndex(({ options }) => options.get('id') === name),
    columns.findIndex((column) => column.name === name || (predicate && column.predicate === predicate)),
    columns.findIndex((_, i) => columnLetters(i) === name),
  ].find((index) => index >= 0);
  if (found === undefined) contents.warn('Options name these columns, which the table does not have', name);
  return found;
}

/** Settles what the headings leave open by looking at the cells, and names the columns that will not be read. */
function planColumns({ sheet, header, rows, scheme }: Table, contents: Contents): Column[] {
  const cells: string[][] = header.map(() => []);
  for (const row of rows)
    row.cells.forEach((cell, i) => {
      cells[i] ??= [];
      if (cell) cells[i].push(cell);
    });
  const columns = cells.map((_, i): Column => ({
    name: header[i] ?? '',
    ...readHeading(header[i] ?? '', contents.prefixes),
  }));
  // xls2rdf takes the first column for the URI, whatever it is called.
  if (scheme && !columns[0].predicate && !columns.some(({ role }) => role === 'uri'))
    columns[0].role ??= 'uri';
  settleNameColumns(columns, rows);

  const names = cells.filter((_, i) => columns[i].role === 'prefLabel' || columns[i].role === 'level').flat();
  requireWords(names, columns, cells);
  const hasInvertedNames =
    names.filter((name) => splitList(name, /,/g).length > 1).length > names.length / 50;
  columns.forEach((column, i) => {
    if (column.role === 'depth' && !cells[i].every((cell) => /^\d+$/.test(cell))) column.role = undefined;
    if (column.role === 'depth' && columns.some(({ role }) => role === 'broader'))
      return void (column.role = undefined);
    if (column.role === 'altLabel' || column.role === 'hiddenLabel') {
      const isRepeated = columns.some(
        (other) => other !== column && other.role === column.role && other.language === column.language,
      );
      column.listSeparator = listSeparatorOf(column, cells[i], !hasInvertedNames && !isRepeated, contents);
    }
    if (column.predicate === RDF.type || column.predicate === SKOS.member) column.language = undefined;
    if (cells[i].length === 0) return;
    const where = sheet.name === null ? undefined : `sheet "${sheet.name}"`;
    if (!column.role && !column.predicate)
      contents.warn(
        'These columns were not understood, and were left out',
        column.name || `Column ${columnLetters(i)}`,
        where,
      );
    for (const option of column.options.keys())
      if (!KNOWN_OPTIONS.includes(option))
        contents.warn('These column options are not supported, and had no effect', option, where);
  });
  return columns;
}

/** Years can be terms, but beside words that would be left out, numbers are counts or IDs. */
function requireWords(names: string[], columns: Column[], cells: string[][]): void {
  if (names.length === 0 || !names.every((name) => /^[\d.,]+$/.test(name))) return;
  const terms = columns.find(({ role }) => role === 'prefLabel');
  const isWordy = (i: number): boolean => cells[i].some((cell) => /\p{L}/u.test(cell));
  if (terms && columns.some(({ role, predicate }, i) => !role && !predicate && isWordy(i)))
    throw new InputError(
      `The column ${quote(terms.name)} is headed as the terms, but holds only numbers. If the terms are in another column, move the heading to it. If they are numbers, delete the columns that are not part of the vocabulary.`,
    );
}

/** Several columns of terms in one language are levels where their headings or cells show it. Otherwise the best one is read. */
function settleNameColumns(columns: Column[], rows: SheetRow[]): void {
  const named = columns.filter(({ role, options }) => role === 'prefLabel' && !options.has('subjectcolumn'));
  for (const group of Map.groupBy(named, ({ language, datatype }) => language ?? datatype).values()) {
    const [best] = group.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
    const first = columns.indexOf(best);
    const steps = group.filter(({ rank }) => rank === best.rank);
    if (steps.length === 1 && rows.some(({ cells }) => !cells[first] && cells[first + 1]))
      for (let i = first + 1; columns[i]?.name === ''; i++)
        steps.push(Object.assign(columns[i], { language: best.language }));
    for (const column of group) if (!steps.includes(column)) column.role = column.predicate = undefined;
    if (steps.length > 1)
      steps.forEach((column, i) => Object.assign(column, { role: 'level', number: i + 1 }));
  }
}

/** A comma is also part of labels such as "Education, Higher", so it separates only where nothing speaks for that. */
function listSeparatorOf(column: Column, cells: string[], mayUseCommas: boolean, contents: Contents): RegExp {
  if (cells.some((cell) => cell.includes('|'))) return /[\n|]/g;
  if (cells.some((cell) => cell.includes(';'))) return /[\n;]/g;
  const example = cells.find((cell) => splitList(cell, /,(?!\d)/g).length > 1);
  if (example === undefined || column.options.has('separator') || cells.some((cell) => cell.includes('\n')))
    return /\n/g;
  const splits = mayUseCommas && !column.predicate;
  contents.warn(
    splits
      ? `The column "${column.name}" was split at commas. To keep them, add (separator=";") to its heading. An example`
      : `The column "${column.name}" was not split at commas. To split it, add (separator=",") to its heading. An example`,
    example,
  );
  return splits ? /,(?!\d)/g : /\n/g;
}
