import type { Term } from '../../../core/vocabulary/terms';
import { tidy } from '../../../core/vocabulary/tidy';
import { type Entry, type Link } from './entries';
import { notationsOf } from './identify';

type Keys = (entry: Entry) => string[];

const labelsOf = (entry: Entry, isPreferred: boolean): string[] =>
  entry.labels.filter(({ role }) => (role === 'prefLabel') === isPreferred).map(({ text }) => text);

/** What a link may call a concept by, surest first. */
const KEYS: { by: Link['by']; keysOf: Keys; ignoresCase?: boolean }[] = [
  { by: 'id', keysOf: ({ id }) => (id === undefined ? [] : [tidy(id)]) },
  { by: 'notation', keysOf: (entry) => notationsOf(entry).map(tidy) },
  { by: 'label', keysOf: ({ name }) => (name ? [name] : []) },
  { by: 'label', keysOf: (entry) => [...labelsOf(entry, true), ...entry.aliases.map(tidy)] },
  { by: 'label', keysOf: (entry) => labelsOf(entry, true), ignoresCase: true },
  { by: 'label', keysOf: (entry) => labelsOf(entry, false), ignoresCase: true },
];

/** Finds the concepts that a text names. Each index is made when it is first needed. */
export class Directory {
  readonly uris: Map<Entry, Term>;
  readonly #indexes = new Map<(typeof KEYS)[number], Map<string, Set<Term>>>();

  constructor(uris: Map<Entry, Term>) {
    this.uris = uris;
  }

  add(entry: Entry, uri: Term): void {
    this.uris.set(entry, uri);
    for (const [kind, index] of this.#indexes) file(index, kind, entry, uri);
  }

  /** More than one where the text is ambiguous. */
  find(written: string, first: Link['by']): ReadonlySet<Term> | undefined {
    const text = tidy(written);
    for (const kind of first
      ? KEYS.toSorted((a, b) => Number(b.by === first) - Number(a.by === first))
      : KEYS) {
      let index = this.#indexes.get(kind);
      if (!index) {
        this.#indexes.set(kind, (index = new Map()));
        for (const [entry, uri] of this.uris) file(index, kind, entry, uri);
      }
      const found = index.get(kind.ignoresCase ? text.toLowerCase() : text);
      if (found) return found;
    }
    // Some programs write a column of whole numbers as 12.0 once it has an empty cell.
    return /^\d+\.0$/.test(text) ? this.find(text.slice(0, -2), first) : undefined;
  }
}

function file(
  index: Map<string, Set<Term>>,
  { keysOf, ignoresCase }: (typeof KEYS)[number],
  entry: Entry,
  uri: Term,
): void {
  for (const written of keysOf(entry)) {
    const key = ignoresCase ? written.toLowerCase() : written;
    index.set(key, (index.get(key) ?? new Set<Term>()).add(uri));
  }
}
