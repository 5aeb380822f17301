import type { Term } from '../terms';

export const OLD = 0;
export const NEXT = 1;

/** A blank node in one of two editions. */
export interface BlankNode {
  id: number;
  term: Term;
  edition: typeof OLD | typeof NEXT;
  /** Its links to IRIs and literals. Equal links have the same number in both editions. */
  facts: number[];
  /** Its links to blank nodes. `way` numbers the predicate and its direction. */
  links: { way: number; other: BlankNode }[];
  partner?: BlankNode;
}

export function pair(one: BlankNode, other: BlankNode): void {
  one.partner = other;
  other.partner = one;
}

export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

export const sortedKey = (numbers: number[]): string => numbers.sort((a, b) => a - b).join();
