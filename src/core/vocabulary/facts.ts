import {
  CANDIDATE,
  DCT,
  LABEL_ROLES,
  MAPPING_TYPES,
  NOTE_TYPES,
  OWL,
  PREFIXES,
  RDF,
  SKOS,
  STATUS,
  XL,
  type LabelRole,
  type MappingType,
  type NoteType,
} from './namespaces';
import { isBlank, isLiteral, languageOf, localName, textOf, type Term, type Triple } from './terms';
import type { Thesaurus } from './thesaurus';

/** One thing that is true of a resource, however the graph says it. */
export interface Fact {
  key: string;
  field: string;
  value: string;
  language: string;
}

export const FIELD_NAMES: Record<LabelRole | NoteType | MappingType, string> = {
  prefLabel: 'Preferred label',
  altLabel: 'Alternative label',
  hiddenLabel: 'Hidden label',
  scopeNote: 'Scope note',
  definition: 'Definition',
  example: 'Example',
  historyNote: 'History note',
  editorialNote: 'Editorial note',
  changeNote: 'Change note',
  note: 'Note',
  exactMatch: 'Exact match',
  closeMatch: 'Close match',
  broadMatch: 'Broad match',
  narrowMatch: 'Narrow match',
  relatedMatch: 'Related match',
};

const LINKS = [SKOS.broader, SKOS.narrower, SKOS.related, SKOS.hasTopConcept, DCT.replaces];
const WITH_FIELDS = new Set<Term>([
  ...LINKS,
  ...[...LABEL_ROLES, ...NOTE_TYPES, ...MAPPING_TYPES].map((name) => SKOS[name]),
  ...LABEL_ROLES.map((role) => XL[role]),
  SKOS.notation,
  SKOS.inScheme,
  SKOS.topConceptOf,
  SKOS.member,
  SKOS.memberList,
  OWL.deprecated,
  DCT.isReplacedBy,
]);
const MOST_PART_TRIPLES = 500;

/** The statements about a resource that no method of `Thesaurus` reads. */
export function otherStatements({ graph }: Thesaurus, resource: Term): Triple[] {
  return graph.about(resource).filter(([, predicate, object]) => {
    if (predicate === RDF.type) return !object.startsWith(PREFIXES.skos);
    if (predicate === STATUS) return object !== CANDIDATE;
    // A link that is written as text leads nowhere, so no field shows it.
    return !WITH_FIELDS.has(predicate) || (isLiteral(object) && LINKS.includes(predicate));
  });
}

export function propertyName(predicate: Term): string {
  const known = Object.entries(PREFIXES).find(([, start]) => predicate.startsWith(start));
  return known ? `${known[0]}:${predicate.slice(known[1].length)}` : localName(predicate);
}

/** A term as a person would read it. A blank node is told by what is said of it. */
export function valueText(thesaurus: Thesaurus, term: Term, language: string): string {
  if (isLiteral(term)) return textOf(term);
  if (thesaurus.names(term).length > 0) return thesaurus.name(term, language);
  if (!isBlank(term)) return term;
  const said = partTriples(thesaurus, term).filter(([, , object]) => !isBlank(object) && object !== RDF.nil);
  return `[${said
    .map(([, predicate, object]) => `${propertyName(predicate)} ${textOf(object)}`)
    .sort()
    .join('; ')}]`;
}

export function factsOf(thesaurus: Thesaurus, resource: Term, language: string): Fact[] {
  const facts: Fact[] = [];
  const say = (field: string, value: string, tag: string = '', identity: string = value): void =>
    void facts.push({ key: `${field}\n${tag}\n${identity}`, field, value, language: tag });
  const point = (field: string, terms: Term[], identity: string = ''): void => {
    for (const term of terms) {
      const value = valueText(thesaurus, term, language);
      say(field, value, languageOf(term), identity + (isBlank(term) ? value : term));
    }
  };

  for (const label of thesaurus.labels(resource)) say(FIELD_NAMES[label.role], label.text, label.language);
  for (const notation of thesaurus.notations(resource)) say('Notation', notation);
  const status = thesaurus.status(resource);
  if (status !== 'approved') say('Status', status === 'candidate' ? 'Candidate' : 'Deprecated');
  point('Replaced by', thesaurus.successors(resource));
  point('Broader', thesaurus.broader(resource));
  point('Narrower', thesaurus.narrower(resource));
  point('Related', thesaurus.related(resource));
  for (const note of thesaurus.notes(resource)) say(FIELD_NAMES[note.type], note.text, note.language);
  for (const { type, target } of thesaurus.mappings(resource))
    say(FIELD_NAMES[type], isLiteral(target) ? `“${textOf(target)}” (as text)` : target);
  point('In scheme', thesaurus.schemesOf(resource));
  point('Top concept of', thesaurus.topConceptOf(resource));
  const members = thesaurus.members(resource);
  if (!thesaurus.isOrdered(resource)) point('Member', members);
  else members.forEach((member, i) => point(`Member ${i + 1}`, [member]));
  for (const [, predicate, object] of otherStatements(thesaurus, resource))
    point(propertyName(predicate), [object], predicate);
  return facts;
}

/** The resources whose facts these triples bear on. A SKOS-XL label or a blank node counts as part of its owner. */
export function subjectsOf(thesaurus: Thesaurus, triples: Triple[]): Set<Term> {
  const { graph } = thesaurus;
  const reached = new Set<Term>();
  for (const [subject, predicate, object] of triples) {
    // A scheme's top concepts are told from their side.
    if (predicate !== SKOS.hasTopConcept) reached.add(subject);
    if (LINKS.includes(predicate) && !isLiteral(object)) reached.add(object);
  }
  const subjects = new Set<Term>();
  const hasXl = graph.uses(XL.literalForm) > 0;
  for (const node of reached) {
    const isPart =
      (isBlank(node) && !thesaurus.isConcept(node)) ||
      (hasXl && graph.objects(node, XL.literalForm).length > 0);
    const owners = isPart ? graph.mentions(node) : [];
    if (owners.length === 0) subjects.add(node);
    for (const [owner] of owners) reached.add(owner);
  }
  return subjects;
}

function partTriples({ graph }: Thesaurus, start: Term): Triple[] {
  const triples: Triple[] = [];
  const nodes = new Set([start]);
  for (const node of nodes) {
    for (const triple of graph.about(node)) {
      if (triples.push(triple) === MOST_PART_TRIPLES) return triples;
      if (isBlank(triple[2])) nodes.add(triple[2]);
    }
  }
  return triples;
}
