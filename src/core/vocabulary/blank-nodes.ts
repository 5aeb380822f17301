import type { Graph } from './graph';
import type { Term } from './terms';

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
