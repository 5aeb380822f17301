import { InputError } from '../../core/errors.ts';
import { assignColumns, hasContent } from '../columns.ts';
import type { DocumentFormat, Source } from '../format.ts';
import { jsonEntries } from '../json-record.ts';
import { cutValues, type Path } from './json-values.ts';

/** The keys under which services list their results. */
const WRAPPER =
  /^(items|records|results?|data|documents|docs|articles|papers|works|publications|entries|entry|hits|rows|@graph)$/i;
const DEEPEST_LIST = 4;
const MOST_LOOKED_AT = 10_000;

const isSame = (a: Path, b: Path): boolean => a.length === b.length && a.every((key, at) => key === b[at]);

/**
 * Where the records are: in the outer array, in a list within the outer object, or that object itself. An
 * object with a title of its own is a record, whatever list of titled references it holds.
 */
async function* findRecords(source: Source): AsyncGenerator<never[], Path> {
  const toEntry = jsonEntries();
  const ownKeys = new Set<string>();
  const namesContent = (names: readonly string[]): boolean =>
    hasContent(assignColumns(names, source.columns));
  let found: Path | undefined;
  let count = 0;
  const values = cutValues(source, (path) => {
    if (path.length === 1 && path[0] !== null) ownKeys.add(path[0]);
    count++;
    return path.at(-1) === null && path.length <= DEEPEST_LIST;
  });
  try {
    for await (const cuts of values) {
      for (const cut of cuts) {
        if ('broken' in cut) continue;
        if (cut.path.length === 1) return cut.path;
        const entry = toEntry(cut.json, cut.line);
        if (!('names' in entry) || !namesContent(entry.names)) continue;
        if (WRAPPER.test(cut.path.at(-2) ?? '')) return cut.path;
        found ??= cut.path;
      }
      if (count > MOST_LOOKED_AT) break;
      yield [];
    }
  } catch (error) {
    // Reading the records meets the same fault, and reports it in its place.
    if (!(error instanceof InputError)) throw error;
  }
  if (ownKeys.size === 0) return [null];
  return found && !namesContent([...ownKeys]) ? found : [];
}

export const json: DocumentFormat = {
  name: 'JSON',
  extensions: ['json'],
  holds: 'records',
  async *read(source) {
    const where = yield* findRecords(source);
    const toEntry = jsonEntries();
    for await (const cuts of cutValues(source, (path) => isSame(path, where)))
      yield cuts.map((cut) => ('broken' in cut ? cut : toEntry(cut.json, cut.line)));
  },
};
