import type { Catalogue, Entry } from '../vocabulary/browse/catalogue';
import type { Term } from '../vocabulary/terms';
import type { Thesaurus } from '../vocabulary/thesaurus';

/** The current concepts that a concept stands for: itself or, once it is deprecated, its successors. */
export function heirsOf({ entries, thesaurus }: Catalogue, concept: Term): Term[] {
  const line = new Set([concept]);
  const heirs: Term[] = [];
  for (const uri of line) {
    const entry = entries.get(uri);
    if (entry?.kind !== 'concept') continue;
    if (entry.status !== 'deprecated') heirs.push(uri);
    else for (const successor of thesaurus.successors(uri)) line.add(successor);
  }
  return heirs;
}

export interface Links {
  broader: number[];
  narrower: number[];
  related: number[];
  /** The three together, each once. */
  all: number[];
}

/** The concepts that may be suggested, numbered in the order of their URIs. It holds until the vocabulary changes. */
export class Subjects {
  readonly uris: Term[];
  /** In the same order. A deprecated concept's labels are among its successors' alternative labels. */
  readonly entries = new Map<Term, Entry>();
  readonly thesaurus: Thesaurus;
  private readonly catalogue: Catalogue;
  private readonly numbers: Map<Term, number>;
  private readonly links: (Links | undefined)[];

  constructor(catalogue: Catalogue, excluded: ReadonlySet<Term> = new Set()) {
    this.catalogue = catalogue;
    this.thesaurus = catalogue.thesaurus;
    const concepts = [...catalogue.entries].filter(
      ([uri, { kind }]) => kind === 'concept' && !excluded.has(uri),
    );
    const { current = [], deprecated = [] } = Object.groupBy(concepts, ([, { status }]) =>
      status === 'deprecated' ? 'deprecated' : 'current',
    );
    for (const [uri, entry] of current.sort(([a], [b]) => (a < b ? -1 : 1))) this.entries.set(uri, entry);
    this.uris = [...this.entries.keys()];
    this.numbers = new Map(this.uris.map((uri, number) => [uri, number]));
    this.links = new Array(this.uris.length);
    for (const [uri, { labels }] of deprecated) {
      const inherited = labels.map((label) => ({ ...label, role: 'altLabel' as const }));
      for (const heir of heirsOf(catalogue, uri)) {
        const entry = this.entries.get(heir);
        if (entry) this.entries.set(heir, { ...entry, labels: [...entry.labels, ...inherited] });
      }
    }
  }

  /** Undefined for a concept that is excluded, deprecated or gone. */
  numberOf(uri: Term): number | undefined {
    return this.numbers.get(uri);
  }

  /** What is suggested today in place of a concept that a model learned: itself, or the one that it was merged into. */
  heirOf(uri: Term): number | undefined {
    if (this.numbers.has(uri)) return this.numbers.get(uri);
    const heirs = heirsOf(this.catalogue, uri);
    return heirs.length === 1 ? this.numbers.get(heirs[0]) : undefined;
  }

  linksOf(subject: number): Links {
    return (this.links[subject] ??= this.readLinks(this.uris[subject]));
  }

  private readLinks(uri: Term): Links {
    const [broader, narrower, related] = (['broader', 'narrower', 'related'] as const).map((relation) =>
      this.thesaurus[relation](uri)
        .flatMap((other) => (other === uri ? [] : (this.numbers.get(other) ?? [])))
        .sort((a, b) => a - b),
    );
    return { broader, narrower, related, all: [...new Set([...broader, ...narrower, ...related])] };
  }
}
