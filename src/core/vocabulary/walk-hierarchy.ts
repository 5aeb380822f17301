import type { Compare } from './ordering';
import type { Term } from './terms';
import type { Thesaurus } from './thesaurus';

export interface Visit {
  concept: Term;
  /** From 0. */
  depth: number;
  /** It came earlier under another parent, and its narrower concepts with it. */
  isRepeat: boolean;
}

/**
 * The named concepts from the top down, with siblings in order. Each link between them is followed
 * once, so the walk is no longer than the vocabulary, whatever its polyhierarchy or cycles.
 */
export function* walkHierarchy(
  thesaurus: Thesaurus,
  names: Map<Term, string>,
  order: Compare,
): Generator<Visit> {
  const sorted = [...names]
    .sort(([a, one], [b, other]) => order(one, other) || (a < b ? -1 : 1))
    .map(([concept]) => concept);
  const children = new Map(sorted.map((concept) => [concept, [] as Term[]]));
  const roots = sorted.filter((concept) => {
    const parents = thesaurus.broader(concept).filter((parent) => parent !== concept && names.has(parent));
    for (const parent of parents) children.get(parent)?.push(concept);
    return parents.length === 0;
  });
  const seen = new Set<Term>();
  // What no root leads to is in or under a cycle.
  for (const start of roots.concat(sorted)) {
    const waiting = seen.has(start) ? [] : [{ concept: start, depth: 0 }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const isRepeat = seen.has(next.concept);
      yield { ...next, isRepeat };
      if (isRepeat) continue;
      seen.add(next.concept);
      for (const concept of children.get(next.concept)?.toReversed() ?? [])
        waiting.push({ concept, depth: next.depth + 1 });
    }
  }
}
