import { hash } from 'node:crypto';
import { linksOf, type Link } from '../../../core/vocabulary/blank-nodes';
import type { Graph } from '../../../core/vocabulary/graph';
import { isBlank, type Term } from '../../../core/vocabulary/terms';

const ROUNDS = 2;

const digest = (text: string): string => hash('sha1', text).slice(0, 10);

/** The same for two blank nodes whose links are the same, but for the names of the blank nodes in them. */
const signatureOf = (links: Link[]): string =>
  JSON.stringify(links.map(({ way, other }) => `${way} ${isBlank(other) ? '_' : other}`).sort());

/** Labels made from what is said of and near each blank node, so that an edit elsewhere leaves them as they are. */
export function labelBlanks(graph: Graph, blanks: Iterable<Term>, keepAlive: () => void): Map<Term, Term> {
  let digests = new Map<Term, string>();
  const neighbours = new Map<Term, Term[]>();
  for (const blank of blanks) {
    keepAlive();
    const links = linksOf(graph, blank);
    digests.set(blank, digest(signatureOf(links)));
    neighbours.set(blank, links.map(({ other }) => other).filter(isBlank));
  }
  for (let round = 0; round < ROUNDS; round++) {
    const earlier = digests;
    digests = new Map();
    for (const [blank, others] of neighbours) {
      keepAlive();
      digests.set(blank, digest(`${earlier.get(blank)} ${others.map((other) => earlier.get(other)).sort()}`));
    }
  }
  const taken = new Map<string, number>();
  for (const [blank, label] of digests) {
    const count = (taken.get(label) ?? 0) + 1;
    taken.set(label, count);
    digests.set(blank, count === 1 ? `_:b${label}` : `_:b${label}-${count}`);
  }
  return digests;
}
