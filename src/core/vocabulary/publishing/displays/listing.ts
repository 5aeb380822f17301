import type { Progress } from '../../../progress';
import { orderFor, type Compare } from '../../ordering';
import { servesUnder, type Term } from '../../terms';
import { bestFor, type Text, type Thesaurus } from '../../thesaurus';
import { tidy } from '../../tidy';
import { tracked } from '../steps';
import type { Line, Mention } from './display';

export interface ListedConcept extends Mention {
  uri: Term;
  /** Its place in the alphabet, which is also its anchor. */
  link: number;
  /** The terms that lead to it, in order. */
  usedFor: string[];
}

export interface Reference {
  text: string;
  /** Empty for a deprecated term that nothing here replaces. */
  use: ListedConcept[];
  /** The URIs of successors in other vocabularies. */
  elsewhere: Term[];
  isDeprecated: boolean;
}

/** Opening quotes and brackets do not count in filing. */
export const filingForm = (text: string): string => text.replace(/^[^\p{L}\p{N}]+/u, '') || text;

/** The terms of some concepts in one language, in order. Hidden labels never enter it. */
export class Listing {
  readonly thesaurus: Thesaurus;
  readonly language: string;
  readonly order: Compare;
  /** Those that are not deprecated. */
  readonly concepts: ListedConcept[] = [];
  readonly references: Reference[];
  private readonly byUri = new Map<Term, ListedConcept>();

  constructor(thesaurus: Thesaurus, uris: Term[], language: string, progress: Progress) {
    this.thesaurus = thesaurus;
    this.language = language;
    const compare = orderFor(language);
    this.order = (a, b) => compare(a, b) || (a < b ? -1 : Number(a > b));

    const deprecated = new Set<Term>();
    for (const uri of tracked(uris, (done) => progress(done / 2))) {
      if (thesaurus.status(uri) === 'deprecated') deprecated.add(uri);
      else this.byUri.set(uri, { uri, ...this.nameOf(uri), link: 0, usedFor: [] });
    }
    const inUriOrder = [...this.byUri.values()].sort((a, b) => (a.uri < b.uri ? -1 : 1));
    this.concepts = this.sorted(inUriOrder);
    this.concepts.forEach((concept, place) => (concept.link = place));
    this.references = this.sorted(this.gatherReferences(deprecated, (done) => progress((1 + done) / 2)));
    for (const { text, use } of this.references) for (const concept of use) concept.usedFor.push(text);
  }

  /** In filing order. Equal texts keep their order. */
  sorted<Item extends { text: string }>(items: Item[]): Item[] {
    return items
      .map((item) => ({ item, key: filingForm(item.text) }))
      .sort((a, b) => this.order(a.key, b.key))
      .map(({ item }) => item);
  }

  /** The listed concepts that one is linked to, in order. */
  linked({ uri }: ListedConcept, relation: 'broader' | 'narrower' | 'related'): ListedConcept[] {
    return this.thesaurus[relation](uri)
      .flatMap((other) => (other === uri ? [] : (this.byUri.get(other) ?? [])))
      .sort((a, b) => a.link - b.link);
  }

  serves({ language }: Text): boolean {
    return !language || servesUnder(language, this.language) || servesUnder(this.language, language);
  }

  /** The concept's own line, with its notation and status. */
  heading({ uri, text, language }: ListedConcept): Line {
    const [notation] = this.thesaurus.notations(uri).map(tidy);
    const remark = this.thesaurus.status(uri) === 'candidate' ? 'candidate' : undefined;
    return {
      kind: 'preferred',
      depth: 0,
      text,
      language,
      notation: notation === text ? undefined : notation,
      remark,
    };
  }

  private nameOf(uri: Term): Mention {
    const name = bestFor(
      this.thesaurus.names(uri).filter(({ text }) => tidy(text)),
      this.language,
    );
    if (!name) return { text: tidy(this.thesaurus.name(uri, this.language)) };
    return { text: tidy(name.text), language: this.serves(name) ? undefined : name.language };
  }

  private termsOf(uri: Term): string[] {
    const terms = [...this.thesaurus.names(uri), ...this.thesaurus.labels(uri, 'altLabel')];
    return terms
      .filter((term) => this.serves(term))
      .map(({ text }) => tidy(text))
      .filter(Boolean);
  }

  private gatherReferences(deprecated: Set<Term>, progress: Progress): Reference[] {
    const { thesaurus } = this;
    const references = new Map<string, Reference>();
    const refer = (text: string, isDeprecated: boolean): Reference => {
      const reference = references.get(text) ?? { text, use: [], elsewhere: [], isDeprecated };
      reference.isDeprecated &&= isDeprecated;
      references.set(text, reference);
      return reference;
    };
    const succeeded = new Set<Term>();
    for (const concept of tracked(this.concepts, progress)) {
      const replaced = new Set(deprecated.size > 0 ? [concept.uri] : []);
      for (const uri of replaced)
        for (const older of thesaurus.predecessors(uri)) if (deprecated.has(older)) replaced.add(older);
      for (const uri of replaced.add(concept.uri)) {
        succeeded.add(uri);
        for (const text of this.termsOf(uri)) {
          if (text === concept.text) continue;
          const { use } = refer(text, uri !== concept.uri);
          if (use.at(-1) !== concept) use.push(concept);
        }
      }
    }
    for (const uri of deprecated.difference(succeeded)) {
      const elsewhere = thesaurus.successors(uri).filter((other) => !deprecated.has(other));
      for (const text of this.termsOf(uri)) {
        const reference = refer(text, true);
        for (const other of elsewhere)
          if (!reference.elsewhere.includes(other)) reference.elsewhere.push(other);
      }
    }
    return [...references.values()];
  }
}

export const mention = ({ text, language, link }: ListedConcept): Mention => ({ text, language, link });

export function referenceLines({ text, use, elsewhere, isDeprecated }: Reference): Line[] {
  const targets = [...use.map(mention), ...elsewhere.map((uri) => ({ text: uri }))];
  return [
    { kind: 'reference', depth: 0, text, remark: isDeprecated ? 'deprecated' : undefined },
    ...targets.map((target): Line => ({ kind: 'preferred', depth: 1, indicator: 'USE', ...target })),
  ];
}
