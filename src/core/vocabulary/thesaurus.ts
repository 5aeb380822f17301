import type { Graph } from './graph';
import {
  CANDIDATE,
  DC,
  DCT,
  INVERSE_MAPPING,
  LABEL_ROLES,
  MAPPING_TYPES,
  NOTE_TYPES,
  OWL,
  RDF,
  RDFS,
  SKOS,
  STATUS,
  XL,
  type LabelRole,
  type MappingType,
  type NoteType,
} from './namespaces';
import { isLiteral, languageOf, literal, localName, servesUnder, textOf, type Term } from './terms';

/** The language is a tag in lower case, or empty. */
export interface Text {
  text: string;
  language: string;
}

export interface Label extends Text {
  role: LabelRole;
}

export interface Note extends Text {
  type: NoteType;
  /** The object of the triple: a literal, or a resource that holds the text. */
  term: Term;
}

export interface Mapping {
  type: MappingType;
  /** A literal where the file wrote the URI as a string. */
  target: Term;
}

export type ResourceKind = 'concept' | 'scheme' | 'collection' | 'label';
export type Status = 'candidate' | 'approved' | 'deprecated';

const KIND_OF_CLASS = new Map<Term, ResourceKind>([
  [SKOS.Concept, 'concept'],
  [SKOS.ConceptScheme, 'scheme'],
  [SKOS.Collection, 'collection'],
  [SKOS.OrderedCollection, 'collection'],
  [XL.Label, 'label'],
]);
const CONCEPT_RELATIONS = [SKOS.broader, SKOS.narrower, SKOS.related];
const TITLES = [RDFS.label, DCT.title, DC.title];

export const asText = (term: Term): Text => ({ text: textOf(term), language: languageOf(term) });
const withoutDatatype = (form: Term): Term => (languageOf(form) ? form : literal(textOf(form)));
export const sameText = (a: Text, b: Text): boolean => a.text === b.text && a.language === b.language;

/** The one for a reader of `language`: that tag, a regional form, its parent language, untagged, English, any. */
export function bestFor<Item extends Text>(items: Item[], language: string): Item | undefined {
  if (items.length < 2) return items[0];
  return (
    items.find((item) => item.language === language) ??
    items.find((item) => servesUnder(item.language, language)) ??
    items.find((item) => servesUnder(language, item.language)) ??
    items.find((item) => item.language === '') ??
    items.find((item) => servesUnder(item.language, 'en')) ??
    items[0]
  );
}

/** Reads a graph as SKOS. It infers what files leave out, and writes nothing. */
export class Thesaurus {
  readonly graph: Graph;

  constructor(graph: Graph) {
    this.graph = graph;
  }

  /** By its type or, failing that, by how it is used. Null for a resource that is only linked to. */
  kindOf(resource: Term): ResourceKind | null {
    const { graph } = this;
    const declared = this.declaredKinds(resource);
    if (declared.length > 0) return declared.includes('concept') ? 'concept' : declared[0];
    const says = (predicate: Term): boolean => graph.objects(resource, predicate).length > 0;
    const is = (predicate: Term): boolean => graph.isObjectOf(predicate, resource);
    if (isLiteral(resource)) return null;
    if (is(SKOS.inScheme) || is(SKOS.topConceptOf) || says(SKOS.hasTopConcept)) return 'scheme';
    if (says(SKOS.member) || says(SKOS.memberList)) return 'collection';
    if (says(XL.literalForm)) return 'label';
    const isLabelled = says(SKOS.prefLabel) || says(XL.prefLabel);
    if (isLabelled && graph.objects(resource, RDF.type).length === 0) return 'concept';
    if (!isLabelled && !says(RDFS.label)) return null;
    const isLinked = CONCEPT_RELATIONS.some((relation) => says(relation) || is(relation));
    const isPlaced = says(SKOS.topConceptOf) || is(SKOS.hasTopConcept);
    // STW, for one, takes the type off a concept that it deprecates.
    const isRetired = says(SKOS.inScheme) && says(OWL.deprecated);
    return isLinked || isPlaced || isRetired ? 'concept' : null;
  }

  /** What its types make it, through subclasses too. More than one kind is a fault. */
  declaredKinds(resource: Term): ResourceKind[] {
    const types = this.graph.objects(resource, RDF.type);
    if (types.length === 1 && types[0] === SKOS.Concept) return ['concept'];
    const classes = new Set(types);
    const kinds = new Set<ResourceKind>();
    for (const type of classes) {
      const kind = KIND_OF_CLASS.get(type);
      if (kind) kinds.add(kind);
      else for (const superclass of this.graph.objects(type, RDFS.subClassOf)) classes.add(superclass);
    }
    return [...kinds];
  }

  isConcept(resource: Term): boolean {
    return this.kindOf(resource) === 'concept';
  }

  /** Reads the whole graph. Deprecated concepts are among them. */
  concepts(): Term[] {
    return this.graph.resources().filter((resource) => this.isConcept(resource));
  }

  /** Reads the whole graph. */
  schemes(): Term[] {
    const { graph } = this;
    const found = new Set(graph.resources());
    for (const predicate of [SKOS.inScheme, SKOS.topConceptOf])
      for (const [, , scheme] of graph.withPredicate(predicate)) found.add(scheme);
    return [...found].filter((resource) => this.kindOf(resource) === 'scheme');
  }

  /** Reads the whole graph. */
  collections(): Term[] {
    return this.graph.resources().filter((resource) => this.kindOf(resource) === 'collection');
  }

  /** Plain and SKOS-XL labels, preferred ones first. One that is written both ways comes once. */
  labels(resource: Term, only?: LabelRole): Label[] {
    const labels: Label[] = [];
    for (const role of only ? [only] : LABEL_ROLES) {
      const forms = this.graph.objects(resource, SKOS[role]);
      for (const node of this.graph.objects(resource, XL[role]))
        forms.push(...this.graph.objects(node, XL.literalForm));
      const literals = forms.filter(isLiteral);
      for (const form of literals.length > 1 ? new Set(literals.map(withoutDatatype)) : literals)
        labels.push({ role, text: textOf(form), language: languageOf(form) });
    }
    // A copy has no room to spare, which tells where every concept's are kept.
    return labels.slice();
  }

  /** Its preferred labels or, where it has none, its titles. */
  names(resource: Term): Text[] {
    const preferred = this.labels(resource, 'prefLabel');
    if (preferred.length > 0) return preferred;
    return TITLES.flatMap((title) => this.graph.objects(resource, title).filter(isLiteral).map(asText));
  }

  /** What to call a resource. Never empty. */
  name(resource: Term, language: string): string {
    const named = this.names(resource).filter(({ text }) => text.trim());
    return bestFor(named, language)?.text ?? this.notations(resource)[0] ?? localName(resource);
  }

  notations(resource: Term): string[] {
    return this.graph.objects(resource, SKOS.notation).map(textOf);
  }

  notes(resource: Term): Note[] {
    return NOTE_TYPES.flatMap((type) =>
      this.graph.objects(resource, SKOS[type]).map((term) => {
        const value = isLiteral(term) ? term : (this.graph.objects(term, RDF.value)[0] ?? term);
        return { type, term, ...asText(value) };
      }),
    );
  }

  // Links are read both ways, and may lead to resources that the graph does not describe.

  broader(concept: Term): Term[] {
    return this.linked(concept, SKOS.broader, SKOS.narrower);
  }

  narrower(concept: Term): Term[] {
    return this.linked(concept, SKOS.narrower, SKOS.broader);
  }

  related(concept: Term): Term[] {
    return this.linked(concept, SKOS.related, SKOS.related);
  }

  /** Nearest first. It holds the concept itself only where that is in a cycle. */
  ancestors(concept: Term): Set<Term> {
    const found = new Set(this.broader(concept));
    for (const ancestor of found) for (const next of this.broader(ancestor)) found.add(next);
    return found;
  }

  topConceptOf(concept: Term): Term[] {
    return this.linked(concept, SKOS.topConceptOf, SKOS.hasTopConcept);
  }

  topConcepts(scheme: Term): Term[] {
    return this.linked(scheme, SKOS.hasTopConcept, SKOS.topConceptOf);
  }

  schemesOf(resource: Term): Term[] {
    const stated = this.graph.objects(resource, SKOS.inScheme).filter((scheme) => !isLiteral(scheme));
    return [...new Set([...stated, ...this.topConceptOf(resource)])];
  }

  mappings(concept: Term): Mapping[] {
    return MAPPING_TYPES.flatMap((type) => {
      const stated = this.graph.objects(concept, SKOS[type]);
      const inverse = this.graph.subjects(SKOS[INVERSE_MAPPING[type]], concept);
      return [...new Set([...stated, ...inverse])].map((target) => ({ type, target }));
    });
  }

  isOrdered(collection: Term): boolean {
    const { graph } = this;
    return (
      graph.has(collection, RDF.type, SKOS.OrderedCollection) ||
      graph.objects(collection, SKOS.memberList).length > 0
    );
  }

  /** The cells of a collection's member list. A list that loops ends where it would repeat. */
  listCells(collection: Term): Term[] {
    const cells = new Set(this.graph.objects(collection, SKOS.memberList).slice(0, 1));
    for (const cell of cells)
      for (const rest of this.graph.objects(cell, RDF.rest).slice(0, 1)) cells.add(rest);
    cells.delete(RDF.nil);
    return [...cells];
  }

  /** Those of its list in their order, and then any others. */
  members(collection: Term): Term[] {
    const listed = this.listCells(collection).flatMap((cell) => this.graph.objects(cell, RDF.first));
    return [...new Set([...listed, ...this.graph.objects(collection, SKOS.member)])].filter(
      (member) => !isLiteral(member),
    );
  }

  collectionsOf(member: Term): Term[] {
    const collections = new Set(this.graph.subjects(SKOS.member, member));
    const cells = new Set(this.graph.subjects(RDF.first, member));
    for (const cell of cells) {
      for (const collection of this.graph.subjects(SKOS.memberList, cell)) collections.add(collection);
      for (const earlier of this.graph.subjects(RDF.rest, cell)) cells.add(earlier);
    }
    return [...collections];
  }

  status(concept: Term): Status {
    if (this.graph.objects(concept, OWL.deprecated).some((flag) => /^(true|1)$/i.test(textOf(flag))))
      return 'deprecated';
    return this.graph.has(concept, STATUS, CANDIDATE) ? 'candidate' : 'approved';
  }

  successors(concept: Term): Term[] {
    return this.linked(concept, DCT.isReplacedBy, DCT.replaces);
  }

  predecessors(concept: Term): Term[] {
    return this.linked(concept, DCT.replaces, DCT.isReplacedBy);
  }

  private linked(resource: Term, predicate: Term, inverse: Term): Term[] {
    const stated = this.graph.objects(resource, predicate).filter((term) => !isLiteral(term));
    const inferred = this.graph.subjects(inverse, resource);
    if (inferred.length === 0) return stated;
    return stated.length === 0 ? inferred : [...new Set([...stated, ...inferred])];
  }
}
