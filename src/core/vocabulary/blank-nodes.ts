import type { Graph } from './graph';
import { isBlank, type Term } from './terms';

/** A triple as one of its ends sees it. */
export interface Link {
  /** The predicate, after `>` where the node is the subject and `<` where it is the object. */
  way: string;
  other: Term;
}

export function linksOf(graph: Graph, node: Term): Link[] {
  return [
    ...graph.about(node).map(([, predicate, other]) => ({ way: `>${predicate}`, other })),
    ...graph.mentions(node).map(([other, predicate]) => ({ way: `<${predicate}`, other })),
  ];
}

/** The same for two blank nodes whose links are the same, but for the names of the blank nodes in them. */
export const signatureOf = (links: Link[]): string =>
  JSON.stringify(links.map(({ way, other }) => `${way} ${isBlank(other) ? '_' : other}`).sort());
