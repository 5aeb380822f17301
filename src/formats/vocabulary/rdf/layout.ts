import { InputError } from '../../../core/errors';
import type { Graph } from '../../../core/vocabulary/graph';
import { LABEL_ROLES, RDF, SKOS } from '../../../core/vocabulary/namespaces';
import {
  datatypeOf,
  isBlank,
  isLiteral,
  languageOf,
  textOf,
  type Term,
} from '../../../core/vocabulary/terms';
import type { Writing } from '../format';
import { labelBlanks } from './blank-labels';
import { encodeInvalid, isInvalid } from './iris';
import { isWellFormedTag } from './language-tags';
import { name, Tally } from './tally';

/** A term, a blank node described in place, or a list. */
export type Value = Term | { properties: Property[] } | Value[];
export type Property = [predicate: Term, values: Value[]];

export interface Syntax {
  name: string;
  /** The characters that it has no way to write. */
  unwritable?: RegExp;
  /** How many blank nodes it describes one inside another. */
  depth: number;
  holdsInList(member: Term): boolean;
}

/** Deeper than this, nesting is no longer easy to read. */
export const NESTED = 8;

const PIECE_LENGTH = 64 * 1024;
const LEADING = [RDF.type, ...LABEL_ROLES.map((role) => SKOS[role]), SKOS.notation];

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
const rank = (predicate: Term): number => LEADING.indexOf(predicate) + 1 || LEADING.length + 1;

/** A graph in the order and nesting in which it is written. Neither depends on the order of its triples. */
export class Layout {
  /** Every IRI in the graph, datatypes too. */
  readonly iris = new Set<Term>();
  readonly predicates = new Set<Term>();
  /** How many triples have each blank node as their object. */
  private readonly mentions = new Map<Term, number>();
  private readonly labels: Map<Term, Term>;
  private readonly written = new Set<Term>();
  private readonly notLists = new Set<Term>();
  /** Blank nodes that lie too deep to describe in place. */
  private readonly deferred: Term[] = [];

  constructor(
    private readonly graph: Graph,
    private readonly syntax: Syntax,
    private readonly writing: Writing,
  ) {
    this.survey();
    this.labels = labelBlanks(graph, this.mentions.keys(), () => writing.progress(0));
  }

  /** The text for each resource, joined into pieces of a size that is quick to write. */
  *pieces(write: (subject: Term, properties: Property[]) => string): Generator<string> {
    const subjects = this.sortedSubjects();
    let piece = '';
    for (const [i, first] of subjects.entries()) {
      this.writing.progress(i / subjects.length);
      if (this.written.has(first)) continue;
      for (let next: Term | undefined = first; next; next = this.deferred.pop()) {
        if (isBlank(next)) this.written.add(next);
        piece += write(this.label(next), this.properties(next, 0));
        if (piece.length < PIECE_LENGTH) continue;
        yield piece;
        piece = '';
      }
    }
    yield piece;
  }

  private survey(): void {
    const { graph, iris, mentions, syntax } = this;
    const tally = new Tally();
    const checkText = (term: Term, subject: Term): void => {
      const code = syntax.unwritable?.exec(term)?.[0].charCodeAt(0).toString(16).toUpperCase();
      if (code === undefined) return;
      throw new InputError(
        `${syntax.name} cannot hold the character U+${code.padStart(4, '0')}, which ${name(subject)} has in ${name(term)}. Remove it, or export as JSON-LD.`,
      );
    };
    const noteIri = (iri: Term, subject: Term): void => {
      if (iris.has(iri)) return;
      iris.add(iri);
      if (isInvalid(iri))
        tally.note('IRIs with a space or another forbidden character were percent-encoded', iri);
      checkText(encodeInvalid(iri), subject);
    };
    let seen = 0;
    for (const [subject, predicate, object] of graph.triples()) {
      if (seen++ % 1024 === 0) this.writing.progress(0);
      if (isBlank(subject)) mentions.set(subject, mentions.get(subject) ?? 0);
      else noteIri(subject, subject);
      this.predicates.add(predicate);
      noteIri(predicate, subject);
      if (isBlank(object)) mentions.set(object, (mentions.get(object) ?? 0) + 1);
      else if (!isLiteral(object)) noteIri(object, subject);
      else {
        const [tag, datatype] = [languageOf(object), datatypeOf(object)];
        if (datatype) noteIri(datatype, subject);
        if (tag && !isWellFormedTag(tag))
          throw new InputError(
            `${name(subject)} has the malformed language tag ${name(tag)}. Correct it first.`,
          );
        checkText(textOf(object), subject);
      }
    }
    for (const warning of tally.warnings()) this.writing.warn(warning);
  }

  /** Schemes come first. Last come the blank nodes that are written in place unless they form a ring. */
  private sortedSubjects(): Term[] {
    const groups: Term[][] = [[], [], [], []];
    const schemes = new Set(this.graph.subjects(RDF.type, SKOS.ConceptScheme));
    for (const subject of this.graph.resources()) {
      if (isBlank(subject)) groups[this.mentions.get(subject) === 1 ? 3 : 2].push(subject);
      else groups[schemes.has(subject) ? 0 : 1].push(subject);
    }
    return groups.flatMap((group, i) =>
      i < 2 ? group.sort() : group.sort((a, b) => this.compareTerms(a, b)),
    );
  }

  private label(term: Term): Term {
    return (isBlank(term) && this.labels.get(term)) || term;
  }

  private compareTerms(a: Term, b: Term): number {
    return compare(languageOf(a), languageOf(b)) || compare(this.label(a), this.label(b));
  }

  private properties(subject: Term, depth: number): Property[] {
    return [...Map.groupBy(this.graph.about(subject), (triple) => triple[1])]
      .sort(([a], [b]) => rank(a) - rank(b) || compare(a, b))
      .map(([predicate, triples]) => [
        predicate,
        triples
          .map((triple) => triple[2])
          .sort((a, b) => this.compareTerms(a, b))
          .map((object) => this.value(object, depth)),
      ]);
  }

  private canNest(term: Term): boolean {
    return isBlank(term) && this.mentions.get(term) === 1 && !this.written.has(term);
  }

  private value(term: Term, depth: number): Value {
    if (!this.canNest(term) || this.syntax.depth === 0) return this.label(term);
    if (depth >= this.syntax.depth) {
      if (this.graph.describes(term)) this.deferred.push(term);
      return this.label(term);
    }
    const cells = this.listAt(term);
    for (const cell of cells?.keys() ?? [term]) this.written.add(cell);
    if (!cells) return { properties: this.properties(term, depth + 1) };
    return Array.from(cells.values(), (member) => this.value(member, depth + 1));
  }

  /** Each cell's member, where nothing else is said of the cells and so the short form loses nothing. */
  private listAt(head: Term): Map<Term, Term> | undefined {
    const cells = new Map<Term, Term>();
    for (let cell = head; this.canNest(cell) && !this.notLists.has(cell) && !cells.has(cell);) {
      const [member] = this.graph.objects(cell, RDF.first);
      const [rest] = this.graph.objects(cell, RDF.rest);
      if (!member || !rest || this.graph.about(cell).length > 2 || !this.syntax.holdsInList(member)) break;
      cells.set(cell, member);
      if (rest === RDF.nil) return cells;
      cell = rest;
    }
    // Otherwise each cell of a long broken list would walk the rest of it.
    for (const cell of cells.keys()) this.notLists.add(cell);
    return undefined;
  }
}
