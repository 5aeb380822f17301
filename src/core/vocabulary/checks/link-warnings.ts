import { DCT, RDF, SKOS } from '../namespaces';
import { isLiteral, type Term } from '../terms';
import type { CheckId, Finding } from './finding';
import { MAPPED, SEMANTIC } from './links';
import type { Survey } from './survey';

const WITHIN = [...SEMANTIC.forward, SKOS.hasTopConcept, SKOS.topConceptOf];
const SUCCESSION = [DCT.isReplacedBy, DCT.replaces];

/** Links to itself, to what is missing or deprecated, and faulty mappings. A link stated both ways is one finding. */
export function linkWarnings(survey: Survey): Finding[] {
  const { graph, thesaurus, resources } = survey;
  const findings = new Map<string, Required<Omit<Finding, 'labels'>>>();
  const report = (check: CheckId, resource: Term, target: Term, term: Term): void => {
    const key = JSON.stringify([check, resource, target]);
    const about = target === resource || isLiteral(target) ? [resource] : [resource, target];
    const finding = findings.get(key) ?? { check, resources: about, detail: target, terms: [] };
    if (!finding.terms.includes(term)) finding.terms.push(term);
    findings.set(key, finding);
  };
  // What is described in terms other than those of SKOS is not missing.
  const isHeld = (uri: Term): boolean =>
    graph.objects(uri, RDF.type).length > 0 ||
    thesaurus.names(uri).length > 0 ||
    thesaurus.kindOf(uri) !== null;
  const follow = (uri: Term, target: Term, predicate: Term): void => {
    const [from, to] = [resources.get(uri), resources.get(target)];
    if (!from || from.isDeprecated) return;
    if (to?.isDeprecated && to.kind === 'concept') report('link-to-deprecated', uri, target, predicate);
    else if (!to && !isHeld(target)) report('link-to-missing', uri, target, predicate);
  };

  for (const predicate of [...WITHIN, ...MAPPED.forward, ...SUCCESSION]) {
    for (const [subject, , object] of survey.withPredicate(predicate)) {
      if (subject === object) report('self-link', subject, subject, predicate);
      else if (WITHIN.includes(predicate)) {
        follow(subject, object, predicate);
        follow(object, subject, predicate);
      }
    }
  }
  for (const { uri, kind, isDeprecated } of resources.values()) {
    for (const member of kind === 'collection' ? thesaurus.members(uri) : []) {
      if (member === uri) report('self-link', uri, uri, SKOS.member);
      else follow(uri, member, SKOS.member);
    }
    // A deprecated successor that has a successor of its own is a step in a chain.
    if (!isDeprecated || kind !== 'concept' || thesaurus.successors(uri).length > 0) continue;
    for (const old of thesaurus.predecessors(uri)) report('link-to-deprecated', old, uri, DCT.isReplacedBy);
  }
  return [...findings.values()];
}

export function mappingWarnings(survey: Survey): Finding[] {
  const { thesaurus } = survey;
  const findings: Finding[] = [];
  const triples = MAPPED.forward.flatMap((predicate) => survey.withPredicate(predicate));
  for (const [subject, predicate, object] of triples) {
    if (isLiteral(object))
      findings.push({
        check: 'mapping-as-text',
        resources: [subject],
        detail: predicate + object,
        terms: [predicate, object],
      });
  }
  for (const resources of MAPPED.statedBy(triples)) {
    if (resources[0] === resources[1] || !resources.every((uri) => survey.isCurrent(uri))) continue;
    const [ones, others] = resources.map((uri) => thesaurus.schemesOf(uri));
    const scheme = ones.find((uri) => others.includes(uri));
    if (scheme) findings.push({ check: 'mapping-in-scheme', resources, terms: [scheme] });
  }
  return findings;
}
