import { Draft } from './draft';
import type { Graph } from './graph';
import {
  CANDIDATE,
  DCT,
  INVERSE_MAPPING,
  LABEL_ROLES,
  OWL,
  RDF,
  SKOS,
  STATUS,
  XL,
  XSD,
  type MappingType,
} from './namespaces';
import { isBlank, isLiteral, literal, typedLiteral, type Term } from './terms';
import { asText, sameText, Thesaurus, type Label, type Status, type Text } from './thesaurus';

export interface Minting {
  /** What new URIs start with. */
  namespace: string;
  /** A random string of letters and digits. */
  token: () => string;
}

export type Relation =
  'broader' | 'narrower' | 'related' | 'inScheme' | 'topConceptOf' | 'isReplacedBy' | MappingType;

/**
 * The small steps that edits are made of. Each writes as the vocabulary already does, in SKOS-XL or
 * not and with inverse links or without, and none checks integrity. Reading sees the steps taken.
 */
export class Editor extends Thesaurus {
  declare readonly graph: Draft;
  readonly minting: Minting;

  constructor(base: Graph, minting: Minting) {
    super(new Draft(base));
    this.minting = minting;
  }

  /** A URI that the vocabulary has never used. */
  mint(start: string): Term {
    return this.unused(`${this.minting.namespace}${start}_`);
  }

  addLabel(resource: Term, label: Label): void {
    if (this.labels(resource, label.role).some((other) => sameText(other, label))) return;
    const form = literal(label.text, label.language);
    if (this.prefers(SKOS.prefLabel, XL.prefLabel)) this.graph.add(resource, SKOS[label.role], form);
    if (this.graph.base.uses(XL.prefLabel) > 0 && this.prefers(XL.prefLabel, SKOS.prefLabel))
      this.graph.add(resource, XL[label.role], this.newLabelNode(form));
  }

  removeLabel(resource: Term, label: Label): void {
    for (const form of this.plainForms(resource, label)) this.graph.remove(resource, SKOS[label.role], form);
    for (const node of this.labelNodes(resource, label)) {
      this.graph.remove(resource, XL[label.role], node);
      if (this.owners(node).length === 0) this.erase(node);
    }
  }

  /** Changes a label's text, role or owner. A SKOS-XL label keeps its URI and all that is said of it. */
  changeLabel(resource: Term, from: Label, to: Label, owner: Term = resource): void {
    if (owner === resource && from.role === to.role && sameText(from, to)) return;
    if (this.labels(owner, to.role).some((other) => sameText(other, to)))
      return this.removeLabel(resource, from);
    const form = literal(to.text, to.language);
    for (const old of this.plainForms(resource, from)) {
      this.graph.remove(resource, SKOS[from.role], old);
      this.graph.add(owner, SKOS[to.role], sameText(from, to) ? old : form);
    }
    for (let node of this.labelNodes(resource, from)) {
      this.graph.remove(resource, XL[from.role], node);
      if (!sameText(from, to)) {
        // Other resources that share the label keep their wording.
        if (this.owners(node).length > 0) node = this.newLabelNode(form);
        else {
          for (const old of this.matching(node, XL.literalForm, from))
            this.graph.remove(node, XL.literalForm, old);
          this.graph.add(node, XL.literalForm, form);
        }
      }
      this.graph.add(owner, XL[to.role], node);
    }
  }

  link(resource: Term, relation: Relation, target: Term): void {
    const [predicate, inverse] = predicatesOf(relation);
    if (relation === 'topConceptOf') this.graph.add(resource, SKOS.inScheme, target);
    // A mapping's other end belongs to another vocabulary.
    if (!inverse || relation in INVERSE_MAPPING || relation === 'isReplacedBy')
      return this.graph.add(resource, predicate, target);
    if (this.graph.has(resource, predicate, target) || this.graph.has(target, inverse, resource)) return;
    if (this.prefers(predicate, inverse)) this.graph.add(resource, predicate, target);
    if (this.prefers(inverse, predicate)) this.graph.add(target, inverse, resource);
  }

  unlink(resource: Term, relation: Relation, target: Term): void {
    const [predicate, inverse] = predicatesOf(relation);
    this.graph.remove(resource, predicate, target);
    if (inverse) this.graph.remove(target, inverse, resource);
    if (relation === 'inScheme') this.unlink(resource, 'topConceptOf', target);
  }

  /** Gives a collection exactly these members, in this order if it is ordered. */
  setMembers(collection: Term, members: Term[]): void {
    const { graph } = this;
    const stated = graph.objects(collection, SKOS.member);
    const ordered = this.isOrdered(collection);
    const wanted = new Set(members);
    for (const member of stated)
      if (!wanted.has(member) && !isLiteral(member)) graph.remove(collection, SKOS.member, member);
    if (!ordered || stated.length > 0)
      for (const member of wanted) graph.add(collection, SKOS.member, member);
    if (!ordered) return;

    // Each member keeps its cell, so that the change is only as large as the move.
    const oldCells = this.listCells(collection);
    const cellOf = new Map(oldCells.map((cell) => [graph.objects(cell, RDF.first)[0], cell]));
    for (const cell of oldCells) for (const predicate of [RDF.first, RDF.rest]) this.clear(cell, predicate);
    let rest: Term = RDF.nil;
    const cells = new Set<Term>();
    for (const member of [...wanted].reverse()) {
      const cell = cellOf.get(member) ?? this.unused('_:n');
      graph.add(cell, RDF.first, member);
      graph.add(cell, RDF.rest, rest);
      cells.add((rest = cell));
    }
    for (const cell of oldCells)
      if (!cells.has(cell)) for (const triple of graph.about(cell)) graph.remove(...triple);
    this.clear(collection, SKOS.memberList);
    graph.add(collection, SKOS.memberList, rest);
  }

  /** Only the marks. `deprecate` also takes a concept out of the hierarchy. */
  setStatus(concept: Term, status: Status): void {
    if (this.status(concept) === status) return;
    // A concept may be one only by the statements that are about to go.
    if (this.declaredKinds(concept).length === 0) this.graph.add(concept, RDF.type, SKOS.Concept);
    if (this.status(concept) === 'deprecated')
      for (const successor of this.successors(concept)) this.unlink(concept, 'isReplacedBy', successor);
    this.clear(concept, OWL.deprecated);
    this.graph.remove(concept, STATUS, CANDIDATE);
    if (status === 'candidate') this.graph.add(concept, STATUS, CANDIDATE);
    if (status === 'deprecated') this.graph.add(concept, OWL.deprecated, typedLiteral('true', XSD.boolean));
  }

  clear(resource: Term, predicate: Term): void {
    for (const object of this.graph.objects(resource, predicate))
      this.graph.remove(resource, predicate, object);
  }

  /** Removes a statement, and the blank nodes that only it led to. */
  removeValue(resource: Term, predicate: Term, object: Term): void {
    this.graph.remove(resource, predicate, object);
    if (isBlank(object) && this.graph.mentions(object).length === 0 && !this.kindOf(object))
      this.erase(object);
  }

  /** Removes all that is said of a resource, every link to it, and the blank nodes that only it led to. */
  erase(resource: Term): void {
    const doomed = new Set([resource]);
    for (const node of doomed) {
      for (const triple of this.graph.mentions(node)) this.graph.remove(...triple);
      for (const [, predicate, object] of this.graph.about(node)) {
        this.graph.remove(node, predicate, object);
        if (isBlank(object) && this.graph.mentions(object).length === 0 && !this.kindOf(object))
          doomed.add(object);
      }
    }
  }

  /** Whether the vocabulary writes the first of two ways to say one thing. A new one writes both. */
  private prefers(predicate: Term, other: Term): boolean {
    return 2 * this.graph.base.uses(predicate) >= this.graph.base.uses(other);
  }

  private unused(start: string): Term {
    for (;;) {
      const term = start + this.minting.token();
      if (!this.graph.knows(term)) return term;
    }
  }

  private newLabelNode(form: Term): Term {
    const node = this.mint('xl');
    this.graph.add(node, RDF.type, XL.Label);
    this.graph.add(node, XL.literalForm, form);
    return node;
  }

  private owners(node: Term): Term[] {
    return LABEL_ROLES.flatMap((role) => this.graph.subjects(XL[role], node));
  }

  private matching(resource: Term, predicate: Term, text: Text): Term[] {
    return this.graph
      .objects(resource, predicate)
      .filter((form) => isLiteral(form) && sameText(asText(form), text));
  }

  private plainForms(resource: Term, label: Label): Term[] {
    return this.matching(resource, SKOS[label.role], label);
  }

  private labelNodes(resource: Term, label: Label): Term[] {
    return this.graph
      .objects(resource, XL[label.role])
      .filter((node) => this.matching(node, XL.literalForm, label).length > 0);
  }
}

function predicatesOf(relation: Relation): [predicate: Term, inverse: Term | null] {
  switch (relation) {
    case 'broader':
      return [SKOS.broader, SKOS.narrower];
    case 'narrower':
      return [SKOS.narrower, SKOS.broader];
    case 'related':
      return [SKOS.related, SKOS.related];
    case 'inScheme':
      return [SKOS.inScheme, null];
    case 'topConceptOf':
      return [SKOS.topConceptOf, SKOS.hasTopConcept];
    case 'isReplacedBy':
      return [DCT.isReplacedBy, DCT.replaces];
    default:
      return [SKOS[relation], SKOS[INVERSE_MAPPING[relation]]];
  }
}
