import { InputError } from '../../core/errors';
import { assignColumns, hasContent } from '../fields/columns';
import type { DocumentFormat, Source } from '../documents/format';
import { jsonEntries } from './json-record';
import { readOpening } from '../files/opening';
import { cutValues, type Path } from './json-values';

/** The keys under which services list their results. */
const WRAPPER =
  /^(items|records|results?|data|documents|docs|articles|papers|works|publications|entries|entry|hits|rows|@graph)$/i;
const DEEPEST_LIST = 4;
const MOST_LOOKED_AT = 10_000;

const samePathAs =
  (a: Path) =>
  (b: Path): boolean =>
    a.length === b.length && a.every((key, at) => key === b[at]);

/** What the opening of a file shows of its shape. */
interface Outline {
  /** The paths of the values that are in no list. */
  paths: Path[];
  /** The paths of the items of lists that hold something with a title or a text. */
  lists: Path[];
}

const isListOfResults = (path: Path): boolean => WRAPPER.test(path.at(-2) ?? '');

async function* outline(
  source: Source,
  namesContent: (names: readonly string[]) => boolean,
): AsyncGenerator<never[], Outline> {
  const toEntry = jsonEntries();
  const found: Outline = { paths: [], lists: [] };
  let count = 0;
  const values = cutValues(source, (path) => {
    if (++count > MOST_LOOKED_AT || path.length > DEEPEST_LIST) return false;
    if (path.at(-1) !== null) found.paths.push([...path]);
    return path.at(-1) === null;
  });
  try {
    for await (const cuts of values) {
      for (const cut of cuts) {
        if ('broken' in cut) continue;
        const entry = toEntry(cut.json, cut.line);
        if ('names' in entry && namesContent(entry.names)) found.lists.push(cut.path);
      }
      if (count > MOST_LOOKED_AT || found.lists.some(isListOfResults)) break;
      yield [];
    }
  } catch (error) {
    // Reading the records meets the same fault, and reports it in its place.
    if (!(error instanceof InputError)) throw error;
  }
  return found;
}

/**
 * Where an outer object has its records: in a list, under their ids, or as itself. An object with a title of
 * its own is a record, whatever list of titled references it holds.
 */
async function* findRecords(source: Source): AsyncGenerator<never[], (path: Path) => boolean> {
  const namesContent = (names: readonly string[]): boolean =>
    hasContent(assignColumns(names, source.columns));
  const { paths, lists } = yield* outline(source, namesContent);
  const results = lists.find(isListOfResults);
  if (results) return samePathAs(results);

  const byHolder = Map.groupBy(paths, (path) => JSON.stringify(path.slice(0, -1)));
  const holdsContent = new Map(
    Array.from(byHolder, ([holder, held]) => [holder, namesContent(held.map((path) => path.at(-1) ?? ''))]),
  );
  const isRecord = (holder: Path): boolean => holdsContent.get(JSON.stringify(holder)) ?? false;
  if (isRecord([])) return samePathAs([]);
  const inner = paths.filter((path) => path.length === 1 && isRecord(path));
  // Among records under their ids, one without a title is still no wrapper.
  const isAmongRecords = (path: Path): boolean => inner.length > 1 && path.length > 2;
  const list = lists.find((path) => !isRecord(path.slice(0, -2)) && !isAmongRecords(path));
  if (list) return samePathAs(list);
  if (namesContent(paths.map((path) => path.join('.')))) return samePathAs([]);
  return inner.length > 1 ? (path) => path.length === 1 : samePathAs(inner[0] ?? []);
}

export const json: DocumentFormat = {
  name: 'JSON',
  extensions: ['json'],
  holds: 'records',
  async *read(source) {
    const first = (await readOpening(source)).trimStart().charAt(0);
    if (/[^[{\0]/.test(first)) throw new InputError('The file is not JSON: it does not start with [ or {.');
    const isRecord = first === '{' ? yield* findRecords(source) : samePathAs([null]);
    const toEntry = jsonEntries();
    for await (const cuts of cutValues(source, isRecord))
      yield cuts.map((cut) => ('broken' in cut ? cut : toEntry(cut.json, cut.line)));
  },
};
