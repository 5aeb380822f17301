import { reachedFrom } from '../reached-from';
import { isLiteral, type Term } from '../terms';
import type { Finding } from './finding';
import { BROADER, RELATED, SEMANTIC } from './links';
import { NO_SCHEME, type Resource, type Survey } from './survey';

/** A scheme in which a smaller share of the concepts have links is a flat list. */
const LEAST_LINKED = 0.2;
/** A cluster with a top concept is a branch of its own, unless one other cluster holds this share of the linked concepts. */
const MAIN_BODY = 0.9;

/** Redundant parents, related siblings, and faults of top concepts. */
export function hierarchyWarnings(survey: Survey): Finding[] {
  const { thesaurus } = survey;
  const ancestry = survey.hierarchy(BROADER);
  const findings: Finding[] = [];
  for (const child of ancestry.concepts()) {
    const parents = ancestry.parentsOf(child);
    if (parents.length < 2 || !survey.isCurrent(child)) continue;
    for (const [upper, lower] of ancestry.implied(parents))
      findings.push({ check: 'redundant-parent', resources: [child, upper], terms: [lower] });
  }

  const parentSets = new Map<Term, Set<Term>>();
  const parentSet = (uri: Term): Set<Term> | undefined => {
    if (!parentSets.has(uri) && survey.isCurrent(uri)) parentSets.set(uri, new Set(ancestry.parentsOf(uri)));
    return parentSets.get(uri);
  };
  for (const resources of RELATED.all(survey)) {
    const [one, other] = resources.map(parentSet);
    if (!one || !other || one === other) continue;
    const [few, many] = one.size < other.size ? [one, other] : [other, one];
    const shared = [...few].find((parent) => many.has(parent));
    if (shared) findings.push({ check: 'related-siblings', resources, terms: [shared] });
  }

  for (const [scheme, concepts] of survey.schemes) {
    if (scheme === NO_SCHEME) continue;
    const parentsIn = (uri: Term): Term[] =>
      ancestry.parentsOf(uri).filter((parent) => survey.isIn(parent, scheme));
    const tops = thesaurus.topConcepts(scheme);
    for (const top of tops.filter((uri) => survey.isCurrent(uri))) {
      const terms = parentsIn(top);
      if (terms.length > 0)
        findings.push({ check: 'top-with-parent', resources: [top, scheme], detail: scheme, terms });
    }
    if (tops.length > 0) continue;
    const roots = concepts.map(({ uri }) => uri).filter((uri) => parentsIn(uri).length === 0);
    if (roots.length < concepts.length)
      findings.push({ check: 'no-top-concept', resources: [scheme], terms: roots });
  }
  return findings;
}

/** Orphans and cut-off clusters. */
export function isolationWarnings(survey: Survey): Finding[] {
  const neighbours = new Map<Term, Term[]>();
  for (const [one, , other] of SEMANTIC.forward.flatMap((predicate) => survey.withPredicate(predicate))) {
    if (one === other || isLiteral(other)) continue;
    if (!neighbours.get(one)?.push(other)) neighbours.set(one, [other]);
    if (!neighbours.get(other)?.push(one)) neighbours.set(other, [one]);
  }
  const clusterOf = new Map<Term, Term[]>();
  for (const start of neighbours.keys()) {
    if (clusterOf.has(start)) continue;
    const reached = reachedFrom([start], (uri) => neighbours.get(uri) ?? []);
    const cluster = [...reached].filter((uri) => survey.isCurrent(uri));
    for (const uri of reached) clusterOf.set(uri, cluster);
  }

  const orphans = new Set<Resource>();
  const apart = new Set<Term[]>();
  const inPlace = new Set<Term[]>();
  for (const [scheme, concepts] of survey.schemes) {
    const sizes = new Map<Term[], number>();
    const unlinked = concepts.filter(({ uri }) => {
      const cluster = clusterOf.get(uri);
      if (cluster) sizes.set(cluster, (sizes.get(cluster) ?? 0) + 1);
      return !cluster;
    });
    const linked = concepts.length - unlinked.length;
    if (linked < LEAST_LINKED * concepts.length) continue;
    for (const concept of unlinked) orphans.add(concept);
    const [main, mainSize] = [...sizes].reduce((largest, next) => (next[1] > largest[1] ? next : largest));
    const branches = mainSize < MAIN_BODY * linked ? survey.thesaurus.topConcepts(scheme) : [];
    for (const cluster of [main, ...branches.map((top) => clusterOf.get(top) ?? main)]) inPlace.add(cluster);
    for (const cluster of sizes.keys()) apart.add(cluster);
  }
  return [
    ...[...orphans].map(({ uri }): Finding => ({ check: 'orphan', resources: [uri] })),
    ...[...apart]
      .filter((cluster) => cluster.length > 1 && !inPlace.has(cluster))
      .map((resources): Finding => ({ check: 'cut-off-cluster', resources })),
  ];
}
