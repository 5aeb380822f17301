import type { Graph } from '../graph';
import { reachedFrom } from '../reached-from';
import type { Term } from '../terms';
import { Ancestry } from './ancestry';
import type { Finding } from './finding';
import { ABOVE, EXACT, type Pair } from './links';

export const ancestryOf = (graph: Graph, concepts: Iterable<Term>): Ancestry =>
  new Ancestry(concepts, (concept) => ABOVE.from(graph, concept));

/** S27, among pairs of related concepts. A finding has the lower one first. A link to itself has its own check. */
export function relatedAncestors(ancestry: Ancestry, related: Pair[]): Finding[] {
  return related.flatMap(([one, other]): Finding[] => {
    if (one === other) return [];
    if (ancestry.isAbove(other, one)) return [{ check: 'S27', resources: [one, other] }];
    return ancestry.isAbove(one, other) ? [{ check: 'S27', resources: [other, one] }] : [];
  });
}

/** S46, among pairs that have a broader, narrower or related match. */
export function clashingMatches(graph: Graph, inexact: Pair[]): Finding[] {
  const chains = new Map<Term, Set<Term>>();
  const chainOf = (concept: Term): Set<Term> => {
    const known = chains.get(concept);
    if (known) return known;
    // A concept with any exact match is an exact match of itself, by symmetry and transitivity.
    const chain = reachedFrom(EXACT.from(graph, concept), (other) => EXACT.from(graph, other));
    for (const member of chain) chains.set(member, chain);
    return chain;
  };
  return inexact
    .filter(([one, other]) => chainOf(one).has(other))
    .map((resources) => ({ check: 'S46', resources }));
}
