import { orderFor } from '../ordering';
import { servesUnder, type Term } from '../terms';
import type { Label } from '../thesaurus';
import type { Catalogue } from './catalogue';
import { SortedList, type Listed } from './sorted-list';

export interface ViewSettings {
  language: string;
  scheme: Term | null;
  order: 'label' | 'notation';
  status: 'current' | 'all' | 'candidate' | 'deprecated';
}

export interface AlphabeticalRow extends Listed {
  /** Null on the row of the concept's own name. */
  entry: Label | null;
}

interface Sibling extends Listed {
  notation?: string;
}

/** Fewer children than this are sorted each time. */
const WIDE = 200;

/** The concepts that a person has chosen to see, in order. */
export class View {
  private readonly catalogue: Catalogue;
  private readonly settings: ViewSettings;

  constructor(catalogue: Catalogue, settings: ViewSettings) {
    this.catalogue = catalogue;
    this.settings = settings;
  }

  roots(): SortedList<Sibling> {
    const { catalogue } = this;
    return catalogue.list(this.key('roots'), () =>
      this.sort(catalogue.entries.keys(), (uri) => this.isRoot(uri)),
    );
  }

  sortedChildren(parent: Term): SortedList<Sibling> {
    const children = this.children(parent);
    if (children.length < WIDE) return this.sort(children, () => true);
    const isChild = (uri: Term): boolean =>
      uri !== parent && this.showsAsChild(uri) && this.catalogue.thesaurus.broader(uri).includes(parent);
    return this.catalogue.list(this.key(`under ${parent}`), () => this.sort(children, isChild));
  }

  children(parent: Term): Term[] {
    return this.catalogue.thesaurus
      .narrower(parent)
      .filter((uri) => uri !== parent && this.showsAsChild(uri));
  }

  parents(child: Term): Term[] {
    if (!this.showsAsChild(child)) return [];
    return this.catalogue.thesaurus.broader(child).filter((uri) => uri !== child && this.showsAsChild(uri));
  }

  /** A concept in a cycle is a root too, or nothing might lead to it. */
  isRoot(uri: Term): boolean {
    if (!this.shows(uri)) return false;
    const { thesaurus, inCycles } = this.catalogue;
    const { scheme } = this.settings;
    if (inCycles.has(uri) || !thesaurus.broader(uri).some((parent) => parent !== uri && this.shows(parent)))
      return true;
    return thesaurus.topConceptOf(uri).some((other) => other === (scheme ?? other));
  }

  alphabetical(): SortedList<AlphabeticalRow> {
    const { catalogue } = this;
    const { language } = this.settings;
    const order = orderFor(language);
    const rowsOf = (uri: Term): AlphabeticalRow[] => {
      if (!this.shows(uri)) return [];
      const references = (catalogue.entries.get(uri)?.labels ?? []).filter(
        (label) =>
          label.role === 'altLabel' &&
          label.text.trim() &&
          (!label.language || servesUnder(label.language, language)),
      );
      return [
        { uri, text: catalogue.thesaurus.name(uri, language), entry: null },
        ...references.map((entry) => ({ uri, text: entry.text, entry })),
      ];
    };
    return catalogue.list(
      this.key('alphabetical'),
      () => new SortedList(catalogue.entries.keys(), rowsOf, (a, b) => order(a.text, b.text)),
    );
  }

  private shows(uri: Term): boolean {
    const { scheme } = this.settings;
    return (
      this.showsAsChild(uri) && (scheme === null || this.catalogue.entries.get(uri)?.schemes.length !== 0)
    );
  }

  /** Some files name the scheme on their top concepts alone. */
  private showsAsChild(uri: Term): boolean {
    const entry = this.catalogue.entries.get(uri);
    if (entry?.kind !== 'concept') return false;
    const { scheme, status } = this.settings;
    if (scheme !== null && entry.schemes.length > 0 && !entry.schemes.includes(scheme)) return false;
    return status === 'current' ? entry.status !== 'deprecated' : status === 'all' || status === entry.status;
  }

  private sort(uris: Iterable<Term>, isListed: (uri: Term) => boolean): SortedList<Sibling> {
    const { thesaurus } = this.catalogue;
    const { language, order } = this.settings;
    const compare = orderFor(language);
    const rowsOf = (uri: Term): Sibling[] => {
      if (!isListed(uri)) return [];
      return [
        {
          uri,
          text: thesaurus.name(uri, language),
          notation: order === 'notation' ? thesaurus.notations(uri)[0] : undefined,
        },
      ];
    };
    return new SortedList(uris, rowsOf, (a, b) => {
      if (a.notation && b.notation) return compare(a.notation, b.notation) || compare(a.text, b.text);
      return Number(!a.notation) - Number(!b.notation) || compare(a.text, b.text);
    });
  }

  private key(list: string): string {
    const { language, scheme, order, status } = this.settings;
    return [list, language, scheme, order, status].join('\n');
  }
}
