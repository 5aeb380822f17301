import type { Term } from '../../../core/vocabulary/terms';
import { tidy } from '../../../core/vocabulary/tidy';
import type { Listing } from './listing';
import type { MatchedRow } from './match-rows';

type Index = Map<string, Set<Term>>;

function indexOf(pairs: Iterable<[concept: Term, name: string]>): Index {
  const index: Index = new Map();
  for (const [concept, name] of pairs)
    for (const key of [`=${name}`, `~${name.toLowerCase()}`])
      index.set(key, (index.get(key) ?? new Set<Term>()).add(concept));
  return index;
}

/** Finds the concepts that a reviewer may mean by a name. */
export class Names {
  /** Surest first. */
  readonly #indexes: Index[];
  readonly #labels: Index;

  constructor(rows: MatchedRow[], sent: Listing, now: Listing) {
    const typed = rows.flatMap(({ concept, term, match, isRenamed }): [Term, string][] =>
      term && (isRenamed || match !== 'id') ? [[concept, term.text]] : [],
    );
    const renamed = new Set(rows.filter(({ isRenamed }) => isRenamed).map(({ concept }) => concept));
    this.#labels = indexOf(
      [...now.names.keys()].flatMap((concept) =>
        now.thesaurus.labels(concept).map(({ text }): [Term, string] => [concept, tidy(text)]),
      ),
    );
    const shown = [...sent.names].filter(([concept]) => !renamed.has(concept));
    this.#indexes = [indexOf([...shown, ...typed]), indexOf(sent.names), indexOf(now.names), this.#labels];
  }

  find(name: string): Term[] {
    for (const index of this.#indexes) {
      const found = index.get(`=${name}`) ?? index.get(`~${name.toLowerCase()}`);
      if (found) return [...found];
    }
    return [];
  }

  /** The concepts that have this label now, in any role. */
  labelled(text: string): Term[] {
    return [...(this.#labels.get(`~${text.toLowerCase()}`) ?? [])];
  }
}
