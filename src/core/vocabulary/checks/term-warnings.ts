import { MemoryGraph } from '../memory-graph';
import { PREFIXES, RDF, SKOS, XL } from '../namespaces';
import { isIri, type Term } from '../terms';
import type { Finding } from './finding';
import type { Survey } from './survey';

export const DEFINED = new Set<Term>([...Object.values(SKOS), ...Object.values(XL)]);
export const NOT_IN_IRI = /[\p{Cc} <>"{}|\\^`]/u;

const isInvented = (term: Term): boolean =>
  (term.startsWith(PREFIXES.skos) || term.startsWith(PREFIXES.skosxl)) && !DEFINED.has(term);

/** Invented SKOS terms and invalid IRIs. */
export function termWarnings({ graph }: Survey): Finding[] {
  const terms = graph instanceof MemoryGraph ? graph.terms : [...new Set([...graph.triples()].flat())];
  const suspects = terms.filter((term) => isIri(term) && (isInvented(term) || NOT_IN_IRI.test(term)));
  if (suspects.length === 0) return [];

  // One pass for all of them, since a graph has no index by predicate.
  const users = new Map(
    suspects.filter((term) => graph.uses(term) > 0).map((term) => [term, new Set<Term>()]),
  );
  if (users.size > 0) for (const [subject, predicate] of graph.triples()) users.get(predicate)?.add(subject);

  const findings: Finding[] = [];
  for (const detail of suspects) {
    const report = (check: Finding['check'], others: Term[]): void => {
      const resources = [...new Set([...others, ...(users.get(detail) ?? [])])];
      if (resources.length > 0) findings.push({ check, resources, detail });
    };
    if (isInvented(detail)) report('invented-term', graph.subjects(RDF.type, detail));
    else if (graph.describes(detail)) report('invalid-iri', [detail]);
    else
      report(
        'invalid-iri',
        graph.mentions(detail).map(([subject]) => subject),
      );
  }
  return findings;
}
