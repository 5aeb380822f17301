import type { Term } from './terms';

/** The starts, and all that `next` leads to from them at any distance, nearest first. */
export function reachedFrom(starts: Iterable<Term>, next: (uri: Term) => Iterable<Term>): Set<Term> {
  const found = new Set(starts);
  for (const uri of found) for (const other of next(uri)) found.add(other);
  return found;
}
