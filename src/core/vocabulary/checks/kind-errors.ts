import { LABEL_ROLES, RDF, SKOS, XL } from '../namespaces';
import { isLiteral, languageOf, literal, textOf, type Term, type Triple } from '../terms';
import type { ResourceKind, Thesaurus } from '../thesaurus';
import type { Finding } from './finding';
import { MAPPED, SEMANTIC } from './links';

export const XL_ROLES = LABEL_ROLES.map((role) => XL[role]);

/** The predicates whose subjects, and whose objects, are of each kind: the domains and ranges of SKOS. */
const IMPLIED: Record<ResourceKind, { subjectOf: Term[]; objectOf: Term[] }> = {
  concept: {
    subjectOf: [...SEMANTIC.forward, ...MAPPED.forward, SKOS.topConceptOf],
    objectOf: [...SEMANTIC.forward, ...MAPPED.forward, SKOS.hasTopConcept],
  },
  scheme: { subjectOf: [SKOS.hasTopConcept], objectOf: [SKOS.inScheme, SKOS.topConceptOf] },
  collection: { subjectOf: [SKOS.member, SKOS.memberList], objectOf: [] },
  label: { subjectOf: [XL.literalForm, XL.labelRelation], objectOf: [...XL_ROLES, XL.labelRelation] },
};
const KINDS = Object.keys(IMPLIED) as ResourceKind[];

const DISJOINT = [
  ['S9', 'concept', 'scheme'],
  ['S37', 'collection', 'concept'],
  ['S37', 'collection', 'scheme'],
  ['S48', 'label', 'concept'],
  ['S48', 'label', 'scheme'],
  ['S48', 'label', 'collection'],
] as const;

/** The triples that make a resource one of a kind, apart from its types. */
export function usesAs({ graph }: Thesaurus, resource: Term, kind: ResourceKind): Triple[] {
  const { subjectOf, objectOf } = IMPLIED[kind];
  return [
    subjectOf.flatMap((predicate) =>
      graph.objects(resource, predicate).map((object): Triple => [resource, predicate, object]),
    ),
    objectOf.flatMap((predicate) =>
      graph.subjects(predicate, resource).map((subject): Triple => [subject, predicate, resource]),
    ),
  ].flat();
}

/** A SKOS-XL label's literal forms. A written `xsd:string` makes no second one. */
export function literalForms({ graph }: Thesaurus, label: Term): Term[] {
  const forms = graph.objects(label, XL.literalForm).filter(isLiteral);
  return [...new Set(forms.map((form) => literal(textOf(form), languageOf(form))))];
}

/** S9, S37, S48 and S52, for these resources. */
export function kindErrors(thesaurus: Thesaurus, resources: Iterable<Term>): Finding[] {
  const { graph } = thesaurus;
  const inUse = (predicates: Term[]): Term[] => predicates.filter((predicate) => graph.uses(predicate) > 0);
  const signs = KINDS.map(
    (kind) => [kind, inUse(IMPLIED[kind].subjectOf), inUse(IMPLIED[kind].objectOf)] as const,
  );
  const findings: Finding[] = [];
  for (const resource of resources) {
    const declared = thesaurus.declaredKinds(resource);
    const says = (predicate: Term): boolean => graph.objects(resource, predicate).length > 0;
    const is = (predicate: Term): boolean => graph.isObjectOf(predicate, resource);
    const kinds = signs
      .filter(
        ([kind, subjectOf, objectOf]) => declared.includes(kind) || objectOf.some(is) || subjectOf.some(says),
      )
      .map(([kind]) => kind);
    for (const [check, one, other] of kinds.length > 1 ? DISJOINT : []) {
      if (kinds.includes(one) && kinds.includes(other))
        findings.push({ check, resources: [resource], detail: `${one} ${other}` });
    }
    if (!kinds.includes('label')) continue;
    const terms = literalForms(thesaurus, resource);
    // The far end of a label relation may have its text in another file.
    const lacksForm = terms.length === 0 && (declared.includes('label') || XL_ROLES.some(is));
    if (lacksForm || terms.length > 1)
      findings.push({ check: 'S52', resources: [resource], detail: lacksForm ? 'none' : 'several', terms });
  }
  return findings;
}

/** Every clash involves a kind other than concept, so few resources need a look. Reads the whole graph. */
export function otherThanConcepts({ graph }: Thesaurus): Set<Term> {
  const found = new Set<Term>();
  for (const [subject, , type] of graph.withPredicate(RDF.type))
    if (type !== SKOS.Concept) found.add(subject);
  for (const { subjectOf, objectOf } of [IMPLIED.scheme, IMPLIED.collection, IMPLIED.label]) {
    for (const predicate of subjectOf)
      for (const [subject] of graph.withPredicate(predicate)) found.add(subject);
    for (const predicate of objectOf)
      for (const [, , object] of graph.withPredicate(predicate)) if (!isLiteral(object)) found.add(object);
  }
  return found;
}
