import type { Progress } from '../../progress';
import { findCycles } from '../cycles';
import { subjectsOf } from '../facts';
import { RDFS, SKOS } from '../namespaces';
import { isLiteral, type Change, type Term } from '../terms';
import type { Label, Status, Thesaurus } from '../thesaurus';
import type { Listed, SortedList } from './sorted-list';

export interface Entry {
  kind: 'concept' | 'scheme' | 'collection';
  status: Status;
  schemes: Term[];
  labels: Label[];
}

const MOST_LISTS = 24;
/** Past this many resources, sorting again is quicker than moving rows. */
const MOST_REFRESHED = 2_000;

class Tally<Key> extends Map<Key, number> {
  add(key: Key, step: number): void {
    const count = (this.get(key) ?? 0) + step;
    if (count === 0) this.delete(key);
    else this.set(key, count);
  }

  commonest(): Key[] {
    return [...this].sort((a, b) => b[1] - a[1]).map(([key]) => key);
  }
}

/** What a vocabulary holds, and the sorted lists over it. All of it derives from the graph. */
export class Catalogue {
  readonly thesaurus: Thesaurus;
  readonly entries = new Map<Term, Entry>();
  readonly schemes = new Set<Term>();
  readonly collections = new Set<Term>();
  /** Counts of concepts. */
  readonly statuses = new Tally<Status>();
  readonly schemeSizes = new Tally<Term>();
  /** Counts of concepts' labels. */
  readonly languages = new Tally<string>();
  private cyclic: Set<Term> | undefined;
  private readonly lists = new Map<string, { list: unknown; stale: Set<Term> }>();

  constructor(thesaurus: Thesaurus, progress: Progress) {
    this.thesaurus = thesaurus;
    const resources = thesaurus.graph.resources();
    resources.forEach((uri, i) => {
      if (i % 1024 === 0) progress(i / resources.length);
      this.enter(uri);
    });
    // A scheme may be named by its concepts alone.
    for (const scheme of [...this.schemeSizes.keys()]) this.enter(scheme);
  }

  /** Found when first asked for, since indexing has no use for it. */
  get inCycles(): Set<Term> {
    return (this.cyclic ??= this.cyclesAbove(
      [SKOS.broader, SKOS.narrower]
        .flatMap((predicate) => this.thesaurus.graph.withPredicate(predicate))
        .map(([subject]) => subject),
    ));
  }

  /** The scheme with the most concepts. */
  get mainScheme(): Term | null {
    return [...this.schemeSizes.commonest(), ...this.schemes].find((uri) => this.schemes.has(uri)) ?? null;
  }

  /** Follows changes that the graph has had. False where only a new catalogue will do. */
  follow(changes: Change[]): boolean {
    const triples = changes.flatMap(({ removed, added }) => [...removed, ...added]);
    if (triples.some(([, predicate]) => predicate === RDFS.subClassOf)) return false;
    const touched = subjectsOf(this.thesaurus, triples);
    for (const [subject, , object] of triples) {
      touched.add(subject);
      if (!isLiteral(object)) touched.add(object);
    }
    const children = [...touched].flatMap((uri) => (this.enter(uri) ? this.thesaurus.narrower(uri) : []));
    const before = this.cyclic ?? [];
    this.cyclic &&= this.cyclesAbove([...touched, ...before]);
    for (const uri of [...children, ...before, ...(this.cyclic ?? [])]) touched.add(uri);
    for (const [key, { stale }] of this.lists) {
      if (stale.size + touched.size > MOST_REFRESHED) this.lists.delete(key);
      else for (const uri of touched) stale.add(uri);
    }
    return true;
  }

  /** A list that is made once and then kept up to date. The key must name all that its rows depend on. */
  list<Row extends Listed>(key: string, make: () => SortedList<Row>): SortedList<Row> {
    const kept = this.lists.get(key) ?? { list: make(), stale: new Set<Term>() };
    const list = kept.list as SortedList<Row>;
    for (const uri of kept.stale) list.refresh(uri);
    kept.stale.clear();
    this.lists.delete(key);
    this.lists.set(key, kept);
    for (const oldest of this.lists.keys()) if (this.lists.size > MOST_LISTS) this.lists.delete(oldest);
    return list;
  }

  private cyclesAbove(concepts: Term[]): Set<Term> {
    return new Set(findCycles(concepts, (uri) => this.thesaurus.broader(uri)).flat());
  }

  /** True where the views that show the resource may have changed, which can make its children roots. */
  private enter(uri: Term): boolean {
    const { thesaurus } = this;
    const old = this.entries.get(uri);
    if (old) this.count(uri, old, -1);
    const kind = thesaurus.kindOf(uri);
    if (kind === null || kind === 'label') return this.entries.delete(uri);
    const entry = {
      kind,
      status: thesaurus.status(uri),
      schemes: thesaurus.schemesOf(uri),
      labels: thesaurus.labels(uri),
    };
    this.entries.set(uri, entry);
    this.count(uri, entry, 1);
    return old?.kind !== kind || old.status !== entry.status || old.schemes.join() !== entry.schemes.join();
  }

  private count(uri: Term, { kind, status, schemes, labels }: Entry, step: 1 | -1): void {
    for (const scheme of schemes) this.schemeSizes.add(scheme, step);
    if (kind !== 'concept')
      return void (kind === 'scheme' ? this.schemes : this.collections)[step > 0 ? 'add' : 'delete'](uri);
    this.statuses.add(status, step);
    for (const { language } of labels) if (language) this.languages.add(language, step);
  }
}
