import { linksOf } from '../blank-nodes';
import type { MemoryGraph } from '../memory-graph';
import { RDF } from '../namespaces';
import { isBlank, type Term } from '../terms';
import { NEXT, OLD, type BlankNode } from './blank-node';
import { pairAlike } from './pair-alike';
import { pairEqual } from './pair-equal';

/**
 * A name for each blank node of `next`: its partner's in `old`, or one that `old` never had. Any such naming
 * gives a true difference, and a good one gives a short difference.
 */
export function matchBlanks(old: MemoryGraph, next: MemoryGraph, keepAlive: () => void): Map<Term, Term> {
  const numbers = new Map<string, number>();
  const types = new Set<number>();
  function numberOf(key: string): number {
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  }

  let count = 0;
  function blankNodesOf(graph: MemoryGraph, edition: BlankNode['edition']): BlankNode[] {
    const nodes = new Map<Term, BlankNode>();
    for (const term of graph.terms)
      if (isBlank(term)) nodes.set(term, { id: count++, term, edition, facts: [], links: [] });
    for (const node of nodes.values()) {
      keepAlive();
      for (const link of linksOf(graph, node.term)) {
        const [way, other] = [numberOf(link.way), nodes.get(link.other)];
        if (other) node.links.push({ way, other });
        else {
          const fact = numberOf(`${way} ${link.other}`);
          node.facts.push(fact);
          if (link.way === `>${RDF.type}`) types.add(fact);
        }
      }
    }
    return [...nodes.values()];
  }

  const nodes = [...blankNodesOf(old, OLD), ...blankNodesOf(next, NEXT)];
  pairEqual(nodes, keepAlive);
  const rest = nodes.filter(({ partner }) => !partner);
  // A class alone does not make two things one.
  for (const node of rest) node.facts = node.facts.filter((fact) => !types.has(fact));
  pairAlike(rest, keepAlive);

  let made = 0;
  function newName(): Term {
    while (old.knows(`_:b${++made}`));
    return `_:b${made}`;
  }
  return new Map(
    nodes
      .filter(({ edition }) => edition === NEXT)
      .map(({ term, partner }) => [term, partner?.term ?? newName()]),
  );
}
