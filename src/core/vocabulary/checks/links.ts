import type { Graph } from '../graph';
import { MAPPING_TYPES, SKOS } from '../namespaces';
import { isLiteral, type Term, type Triple } from '../terms';

export type Pair = [from: Term, to: Term];

/** One relation, by all the predicates that state it from either end. */
export class Link {
  readonly forward: Term[];
  readonly backward: Term[];

  constructor(forward: Term[], backward: Term[] = forward) {
    this.forward = forward;
    this.backward = backward;
  }

  from(graph: Graph, resource: Term): Term[] {
    const found = new Set<Term>();
    for (const predicate of this.forward)
      for (const object of graph.objects(resource, predicate)) if (!isLiteral(object)) found.add(object);
    for (const predicate of this.backward)
      for (const subject of graph.subjects(predicate, resource)) found.add(subject);
    return [...found];
  }

  /** The triples that state it. */
  between(graph: Graph, from: Term, to: Term): Triple[] {
    return [
      ...this.forward.map((predicate): Triple => [from, predicate, to]),
      ...this.backward.map((predicate): Triple => [to, predicate, from]),
    ].filter((triple) => graph.has(...triple));
  }

  /** The pairs that these triples state, each once. */
  statedBy(triples: Triple[]): Pair[] {
    const pairs: Pair[] = [];
    for (const [subject, predicate, object] of triples) {
      if (isLiteral(object)) continue;
      if (this.forward.includes(predicate)) pairs.push([subject, object]);
      else if (this.backward.includes(predicate)) pairs.push([object, subject]);
    }
    return this.distinct(pairs);
  }

  /** Reads the whole graph. */
  all(graph: Pick<Graph, 'withPredicate'>): Pair[] {
    const predicates = [...new Set([...this.forward, ...this.backward])];
    return this.statedBy(predicates.flatMap((predicate) => graph.withPredicate(predicate)));
  }

  /** Where the relation has no direction, neither has a pair. */
  distinct(pairs: Pair[]): Pair[] {
    // Most resources have one target, and a set for each would outweigh the graph.
    const first = new Map<Term, Term>();
    const further = new Map<Term, Set<Term>>();
    const isSeen = (from: Term, to: Term): boolean =>
      first.get(from) === to || Boolean(further.get(from)?.has(to));
    return pairs.filter(([from, to]) => {
      if (isSeen(from, to) || (this.forward === this.backward && isSeen(to, from))) return false;
      if (first.has(from)) further.set(from, (further.get(from) ?? new Set<Term>()).add(to));
      else first.set(from, to);
      return true;
    });
  }
}

export const BROADER = new Link([SKOS.broader], [SKOS.narrower]);
export const RELATED = new Link([SKOS.related]);
/** Every link that implies `skos:broaderTransitive`. */
export const ABOVE = new Link(
  [SKOS.broader, SKOS.broaderTransitive, SKOS.broadMatch],
  [SKOS.narrower, SKOS.narrowerTransitive, SKOS.narrowMatch],
);
export const BELOW = new Link(ABOVE.backward, ABOVE.forward);
/** Every link that implies `skos:related`. */
export const BESIDE = new Link([SKOS.related, SKOS.relatedMatch]);
export const EXACT = new Link([SKOS.exactMatch]);
export const INEXACT = new Link([SKOS.broadMatch, SKOS.narrowMatch, SKOS.relatedMatch]);
export const MAPPED = new Link([...MAPPING_TYPES.map((type) => SKOS[type]), SKOS.mappingRelation]);
/** Any link between concepts that is not a mapping. */
export const SEMANTIC = new Link([
  SKOS.broader,
  SKOS.narrower,
  SKOS.related,
  SKOS.broaderTransitive,
  SKOS.narrowerTransitive,
  SKOS.semanticRelation,
]);

/** A shortest way of at least one step, with both ends. Empty where there is none. */
export function pathBetween(start: Term, end: Term, next: (node: Term) => Term[]): Term[] {
  const cameFrom = new Map([[start, start]]);
  for (const node of cameFrom.keys()) {
    for (const other of next(node)) {
      if (other === end) {
        const path = [end];
        for (let at = node; at !== start; at = cameFrom.get(at) ?? start) path.push(at);
        return [start, ...path.reverse()];
      }
      if (!cameFrom.has(other)) cameFrom.set(other, node);
    }
  }
  return [];
}
