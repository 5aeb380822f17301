import { InputError } from '../../errors';
import type { Graph } from '../graph';
import { LABEL_ROLES, RDF, RDFS, SKOS, XL } from '../namespaces';
import { reachedFrom } from '../reached-from';
import { isLiteral, type Change, type Term, type Triple } from '../terms';
import type { Thesaurus } from '../thesaurus';
import { keyOf, type Finding } from './finding';
import { kindErrors, XL_ROLES } from './kind-errors';
import { labelErrors, roleErrors } from './label-errors';
import { ancestryOf, clashingMatches, relatedAncestors } from './link-errors';
import { ABOVE, BESIDE, EXACT, INEXACT, pathBetween, type Link, type Pair } from './links';
import { refusalOf } from './messages';

const LABELLING = new Set([...LABEL_ROLES.map((role) => SKOS[role]), ...XL_ROLES]);

/** Throws where a change would break an integrity condition or make a cycle. Faults that were there block nothing. */
export function refuseNewFaults(before: Thesaurus, after: Thesaurus, change: Change, language: string): void {
  const fault = newFault(before, after, change);
  if (fault) throw new InputError(refusalOf(fault, after, language));
}

/** Looks only where the change could have made a fault, so its cost does not grow with the vocabulary. */
export function newFault(before: Thesaurus, after: Thesaurus, change: Change): Finding | undefined {
  const { graph } = after;
  const { added } = change;
  const fresh = (link: Link): Pair[] =>
    link.statedBy(added).filter((pair) => link.between(before.graph, ...pair).length === 0);
  const raised = fresh(ABOVE);
  const hierarchy = ancestryOf(
    graph,
    raised.map(([, parent]) => parent),
  );
  const loop = raised.find(([child, parent]) => hierarchy.isAbove(child, parent));
  if (loop) {
    const [child, parent] = loop;
    if (child === parent) return { check: 'self-link', resources: [child], terms: [SKOS.broader] };
    const rest = pathBetween(parent, child, (concept) => hierarchy.parentsOf(concept));
    return { check: 'cycle', resources: [child, ...rest.slice(0, -1)] };
  }

  // A new parent can clash only with a related link of that parent or of one of its ancestors.
  const related = BESIDE.distinct([...fresh(BESIDE), ...linksOf(graph, BESIDE, hierarchy.concepts())]);
  const joined = reachedFrom(fresh(EXACT).flat(), (concept) => EXACT.from(graph, concept));
  const inexact = INEXACT.distinct([...fresh(INEXACT), ...linksOf(graph, INEXACT, joined)]);
  const labelled = relabelled(graph, added);
  const recast = mayChangeKind(graph, change);

  const errorsIn = (thesaurus: Thesaurus): Finding[] => {
    const held = (link: Link, pairs: Pair[]): Pair[] =>
      pairs.filter((pair) => link.between(thesaurus.graph, ...pair).length > 0);
    return [
      labelled.flatMap((uri) => [...labelErrors(uri, thesaurus.labels(uri)), ...roleErrors(thesaurus, uri)]),
      kindErrors(thesaurus, recast),
      clashingMatches(thesaurus.graph, held(INEXACT, inexact)),
      relatedAncestors(ancestryOf(thesaurus.graph, related.flat()), held(BESIDE, related)),
    ].flat();
  };
  const errors = errorsIn(after);
  if (errors.length === 0) return undefined;
  const old = new Map(errorsIn(before).map((error) => [keyOf(error), extentOf(error)]));
  return errors.find((error) => extentOf(error) > (old.get(keyOf(error)) ?? -1));
}

/** A third preferred label is a new fault, but new wording for the second is not. */
export const extentOf = ({ labels, terms }: Finding): number => (labels ?? terms ?? []).length;

const linksOf = (graph: Graph, link: Link, concepts: Iterable<Term>): Pair[] =>
  [...concepts].flatMap((concept) => link.from(graph, concept).map((other): Pair => [concept, other]));

function relabelled(graph: Graph, added: Triple[]): Term[] {
  const owners = added.flatMap(([subject, predicate]) => {
    if (predicate === XL.literalForm) return XL_ROLES.flatMap((role) => graph.subjects(role, subject));
    return LABELLING.has(predicate) ? [subject] : [];
  });
  return [...new Set(owners)];
}

function mayChangeKind(graph: Graph, { added, removed }: Change): Set<Term> {
  const found = new Set<Term>();
  const classes: Term[] = [];
  for (const [subject, predicate, object] of added) {
    found.add(subject);
    if (!isLiteral(object)) found.add(object);
    if (predicate === RDFS.subClassOf) classes.push(subject);
  }
  for (const [subject, predicate] of removed) if (predicate === XL.literalForm) found.add(subject);
  for (const type of reachedFrom(classes, (type) => graph.subjects(RDFS.subClassOf, type)))
    for (const instance of graph.subjects(RDF.type, type)) found.add(instance);
  return found;
}
