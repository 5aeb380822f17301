import { PREFIXES } from '../../../core/vocabulary/namespaces';
import type { Term } from '../../../core/vocabulary/terms';
import { isAbsolute, isInvalid } from './iris';

/** Names that all the syntaxes allow, and that no parser takes for a keyword. */
const NAME = /^(?!xml|(?:true|false|prefix|base)$)(?:[a-z][\w-]*)?$/i;
const LOCAL = /^(?:\w(?:[\w.-]*[\w-])?)?$/;

/** The name for each namespace: the vocabulary's own, and failing that the well-known one. */
export function namesOfNamespaces(
  declared: Record<string, string>,
  allows: (name: string) => boolean,
): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const own = Object.entries(declared).sort(([a], [b]) => Number(!a) - Number(!b) || (a < b ? -1 : 1));
  for (const [name, namespace] of [['rdf', PREFIXES.rdf], ...own, ...Object.entries(PREFIXES)]) {
    if (names.has(namespace) || taken.has(name) || !NAME.test(name) || !allows(name)) continue;
    if (!isAbsolute(namespace) || isInvalid(namespace)) continue;
    names.set(namespace, name);
    taken.add(name);
  }
  return names;
}

export interface Prefixed {
  /** The prefixes in use, by name. */
  declarations: [name: string, namespace: string][];
  /** Such as `skos:broader`, for the IRIs that have a short form. */
  short: Map<Term, string>;
}

export function shorten(iris: Iterable<Term>, names: Map<string, string>): Prefixed {
  const used = new Map<string, string>();
  const short = new Map<Term, string>();
  for (const iri of iris) {
    const cut = Math.max(iri.lastIndexOf('#'), iri.lastIndexOf('/'), iri.lastIndexOf(':')) + 1;
    const [namespace, local] = [iri.slice(0, cut), iri.slice(cut)];
    const name = names.get(namespace);
    if (name === undefined || !LOCAL.test(local)) continue;
    used.set(name, namespace);
    short.set(iri, `${name}:${local}`);
  }
  return { declarations: [...used].sort(([a], [b]) => (a < b ? -1 : 1)), short };
}
