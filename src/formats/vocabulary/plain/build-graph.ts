import { MemoryGraph } from '../../../core/vocabulary/memory-graph';
import { CANDIDATE, DCT, OWL, PREFIXES, RDF, SKOS, STATUS, XSD } from '../../../core/vocabulary/namespaces';
import { literal, typedLiteral, type Term } from '../../../core/vocabulary/terms';
import { tidy } from '../../../core/vocabulary/tidy';
import type { Reading } from '../format';
import { Directory } from './directory';
import { Entry, splitList, type Contents, type Link, type Wording } from './entries';
import { addGroups } from './groups';
import { identify } from './identify';
import { splitUris } from './read-cells';
import { mint, uriIn } from './uris';

const INVERSES = new Map([
  [SKOS.broader, SKOS.narrower],
  [SKOS.narrower, SKOS.broader],
  [SKOS.related, SKOS.related],
]);

/** Turns a file's entries into SKOS. `language` is for text that has none. */
export function buildGraph(contents: Contents, reading: Reading, language: string): MemoryGraph {
  return new Builder(contents, reading, language).build();
}

class Builder {
  readonly #graph = new MemoryGraph();
  readonly #contents: Contents;
  readonly #reading: Reading;
  readonly #language: string;
  readonly #directory: Directory;

  constructor(contents: Contents, reading: Reading, language: string) {
    this.#contents = contents;
    this.#reading = reading;
    this.#language = language;
    // Some tables give every term its preferred term, which for most is itself.
    for (const entry of contents.entries)
      entry.uses = entry.uses.filter(
        ({ target }) => target !== entry.id && tidy(String(target)) !== entry.name,
      );
    const concepts = contents.entries.filter(({ uses }) => uses.length === 0);
    this.#directory = new Directory(identify(concepts, reading.base, contents));
  }

  build(): MemoryGraph {
    const { entries, triples } = this.#contents;
    const { uris } = this.#directory;
    for (const triple of triples) this.#graph.add(...triple);
    for (const [entry, uri] of uris) this.#describe(entry, uri);
    this.#addReferences(entries.filter(({ uses }) => uses.length > 0));
    for (const [entry, uri] of uris)
      for (const link of entry.links)
        for (const target of this.#resolve(link, entry)) this.#link(uri, link, target, entry);
    addGroups(this.#graph, uris, this.#contents, this.#reading, this.#language);
    return this.#graph;
  }

  #literal({ text, language, datatype }: Wording): Term {
    return datatype ? typedLiteral(text, datatype) : literal(text, language ?? this.#language);
  }

  #describe(entry: Entry, uri: Term): void {
    const graph = this.#graph;
    this.#reading.keepAlive();
    const isTyped = entry.statements.some(([predicate]) => predicate === RDF.type);
    if (!isTyped && !graph.objects(uri, RDF.type)[0]) graph.add(uri, RDF.type, SKOS.Concept);
    for (const label of entry.labels) graph.add(uri, SKOS[label.role], this.#literal(label));
    for (const note of entry.notes) graph.add(uri, note.predicate, this.#literal(note));
    for (const [predicate, object] of entry.statements) graph.add(uri, predicate, object);
    if (entry.id !== undefined) graph.add(uri, `${PREFIXES.dct}identifier`, literal(entry.id));
    if (entry.status === 'candidate') graph.add(uri, STATUS, CANDIDATE);
    if (entry.status === 'deprecated') graph.add(uri, OWL.deprecated, typedLiteral('true', XSD.boolean));
  }

  /** A term with `USE` is an alternative label of its target. One that leads to another such term waits for it. */
  #addReferences(references: Entry[]): void {
    const names = new Set(references.map(({ name }) => name));
    const waits = ({ uses }: Entry): number =>
      Number(uses.some(({ target }) => names.has(tidy(String(target)))));
    for (const reference of references.toSorted((a, b) => waits(a) - waits(b))) {
      if (reference.links.length + reference.notes.length > 0)
        this.#contents.warn(
          'These terms only refer to others, so their notes and relations were left out',
          reference.name,
          reference.place,
        );
      const entry = new Entry(reference.place);
      entry.labels = reference.labels.map((label) =>
        label.role === 'prefLabel' ? { ...label, role: 'altLabel' } : label,
      );
      for (const uri of reference.uses.flatMap((link) => this.#resolve(link, reference))) {
        this.#directory.add(Object.assign(new Entry(entry.place), entry), uri);
        this.#describe(entry, uri);
      }
    }
  }

  #resolve(link: Link, from: Entry): Term[] {
    const { target, by, separators = [] } = link;
    const contents = this.#contents;
    if (typeof target !== 'string') return [this.#directory.uris.get(target) ?? []].flat();
    this.#reading.keepAlive();
    const uri = uriIn(target, contents.prefixes);
    if (uri && this.#graph.describes(uri)) return [uri];
    const found = this.#directory.find(target, by);
    if (found) {
      const own = this.#directory.uris.get(from);
      if (found.size === 1) return [...found];
      if (found.size === 2 && own && found.has(own)) return [...found].filter((other) => other !== own);
      contents.warn('These references fit more than one concept, and were left out', target, from.place);
      return [];
    }
    const uris = separators.length > 0 ? splitUris(target, contents.prefixes) : uri && [uri];
    if (uris) return uris;
    for (const [i, separator] of separators.entries()) {
      const parts = splitList(target, separator);
      if (parts.length === 1 && parts[0] === target) continue;
      return parts.flatMap((part) =>
        this.#resolve({ ...link, target: part, separators: separators.slice(i + 1) }, from),
      );
    }
    if (contents.linksMakeConcepts) return [this.#imply(target, from)];
    // Tables write "no parent" in many ways.
    if (!/^(?:[-–—]|0|null|none|n\/a)$/i.test(target))
      contents.warn('These references lead to no row, and were left out', target, from.place);
    return [];
  }

  #imply(name: string, from: Entry): Term {
    const entry = new Entry(from.place, name);
    const uri = mint(this.#reading.base, 'c', tidy(name));
    this.#contents.warn('These terms have no record of their own, and were made concepts', name);
    this.#directory.add(entry, uri);
    this.#describe(entry, uri);
    return uri;
  }

  #link(uri: Term, { predicate, isInverse }: Link, target: Term, { place, name }: Entry): void {
    const inverse = INVERSES.get(predicate);
    if (inverse && target === uri)
      return this.#contents.warn(
        'These terms are linked to themselves, and that link was left out',
        name ?? uri,
        place,
      );
    const [subject, object] = isInverse ? [target, uri] : [uri, target];
    const isHeld = this.#graph.describes(target);
    this.#graph.add(subject, predicate, object);
    if (inverse && isHeld) this.#graph.add(object, inverse, subject);
    if (!isHeld && (inverse || predicate === DCT.isReplacedBy))
      this.#contents.warn('These links lead outside the file, and were kept', target);
  }
}
