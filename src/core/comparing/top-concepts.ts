import type { Term } from '../vocabulary/terms';
import type { Thesaurus } from '../vocabulary/thesaurus';

/** The ends of a concept's paths upward, among `current`. With no such end, as in a cycle, it is its own. */
export function topConceptsOver(thesaurus: Thesaurus, current: Set<Term>, concept: Term): Term[] {
  const isCurrent = (uri: Term): boolean => current.has(uri);
  const tops = [...thesaurus.ancestors(concept)].filter(
    (uri) => isCurrent(uri) && !thesaurus.broader(uri).some(isCurrent),
  );
  return tops.length > 0 ? tops : [concept];
}
