import { SKOS } from '../../../core/vocabulary/namespaces';
import { textOf, type Term } from '../../../core/vocabulary/terms';
import type { Contents, Entry } from './entries';
import { mint, under } from './uris';

export const notationsOf = (entry: Entry): string[] =>
  entry.statements
    .filter(([predicate]) => predicate === SKOS.notation)
    .map(([, notation]) => textOf(notation));

/** Gives each entry its URI. Entries that get the same one are one concept. */
export function identify(entries: Entry[], base: string, contents: Contents): Map<Entry, Term> {
  const uris = new Map<Entry, Term>();
  const firstWithId = new Map<string, Entry>();
  // Some programs write whole numbers as 12.0.
  if (entries.every(({ id }) => id === undefined || /^\d+\.0$/.test(id)))
    for (const entry of entries) entry.id &&= entry.id.slice(0, -2);
  for (const entry of entries) {
    const { uri, id, name = '' } = entry;
    if (uri) uris.set(entry, uri);
    if (id === undefined) continue;
    const first = firstWithId.get(id) ?? entry;
    firstWithId.set(id, first);
    if (uri) continue;
    const clashes = namesDiffer(first, entry);
    if (clashes) contents.warn('These IDs are given to more than one term', id, entry.place);
    uris.set(entry, clashes ? mint(base, 'c', `${id}\n${name}`) : (first.uri ?? under(base, id)));
  }

  if (uris.size === entries.length) return uris;
  warnOfNearNamesakes(
    entries.filter((entry) => !uris.has(entry)),
    contents,
  );
  for (const [name = '', namesakes] of Map.groupBy(entries, (entry) => entry.name)) {
    const identified = new Set(namesakes.flatMap((entry) => uris.get(entry) ?? []));
    const open = namesakes.filter((entry) => !uris.has(entry));
    const marks = new Set(open.map(marksOf).filter(Boolean));
    const areHomographs =
      marks.size > 1 &&
      (open.some((entry) => namesDiffer(open[0], entry)) ||
        new Set(open.flatMap((entry) => notationsOf(entry)[0] ?? [])).size > 1);
    for (const entry of open) {
      if (entry.isImplied && identified.size === 1) uris.set(entry, [...identified][0]);
      else uris.set(entry, mint(base, 'c', areHomographs ? `${name}\n${marksOf(entry)}` : name));
    }
    if (!areHomographs && open.filter(({ isImplied }) => !isImplied).length > 1)
      contents.warn(
        'These terms come more than once, and each was read as one concept. If they differ in meaning, add a qualifier in brackets',
        name,
      );
  }
  return uris;
}

/** "CAP" and "cap" may well be two concepts, so they are not joined. */
function warnOfNearNamesakes(entries: Entry[], contents: Contents): void {
  const firstSpelling = new Map<string, string>();
  for (const { name = '', place } of entries) {
    const key = name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    if (!firstSpelling.has(key)) firstSpelling.set(key, name);
    else if (firstSpelling.get(key) !== name)
      contents.warn(
        'These terms differ from an earlier one only in letter case, width or a full stop, and were read as other concepts',
        name,
        place,
      );
  }
}

const preferred = (entry: Entry): Entry['labels'] => entry.labels.filter(({ role }) => role === 'prefLabel');

/** What can tell two entries with one name apart. */
const marksOf = (entry: Entry): string =>
  notationsOf(entry)[0] ??
  preferred(entry)
    .slice(1)
    .map(({ text }) => text)
    .join('\n');

const namesDiffer = (a: Entry, b: Entry): boolean =>
  a !== b &&
  preferred(a).some((one) =>
    preferred(b).some((other) => one.language === other.language && one.text !== other.text),
  );
