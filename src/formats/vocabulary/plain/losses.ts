import {
  DCT,
  LABEL_ROLES,
  MAPPING_TYPES,
  NOTE_TYPES,
  OWL,
  RDF,
  SKOS,
  STATUS,
  XL,
  CANDIDATE,
} from '../../../core/vocabulary/namespaces';
import { isLiteral, languageOf, localName, servesUnder, type Term } from '../../../core/vocabulary/terms';
import type { Thesaurus } from '../../../core/vocabulary/thesaurus';
import { formatCount, quoteAll } from '../../wording';
import type { Writing } from '../format';

/** What a format may or may not hold, by the properties that say it. */
const PARTS = {
  'alternative labels': [SKOS.altLabel, XL.altLabel],
  'hidden labels': [SKOS.hiddenLabel, XL.hiddenLabel],
  notations: [SKOS.notation],
  notes: NOTE_TYPES.map((type) => SKOS[type]),
  'the hierarchy': [SKOS.broader, SKOS.narrower],
  'related concepts': [SKOS.related],
  mappings: MAPPING_TYPES.map((type) => SKOS[type]),
  successors: [DCT.isReplacedBy, DCT.replaces],
  collections: [SKOS.member, SKOS.memberList],
  'the URIs and details of SKOS-XL labels': [XL.literalForm],
};

export type Part = keyof typeof PARTS | 'URIs' | 'other languages' | 'statuses' | 'schemes';

const ACCOUNTED = new Set([
  ...Object.values(PARTS).flat(),
  RDF.type,
  SKOS.prefLabel,
  XL.prefLabel,
  SKOS.inScheme,
  SKOS.topConceptOf,
  OWL.deprecated,
]);
const WORDED = new Set([...[...LABEL_ROLES, ...NOTE_TYPES].map((name) => SKOS[name]), XL.literalForm]);

/** Warns of all that the vocabulary has and the format cannot hold, and gives the concepts to write. */
export function conceptsToWrite(
  thesaurus: Thesaurus,
  held: Part[],
  { language, warn, progress }: Writing,
): Term[] {
  const { graph } = thesaurus;
  progress(0);
  const all = thesaurus.concepts();
  const concepts = held.includes('statuses')
    ? all
    : all.filter((concept) => thesaurus.status(concept) !== 'deprecated');
  const others = new Set<Term>();
  let hasOtherLanguages = false;
  for (const concept of concepts) {
    progress(0);
    hasOtherLanguages ||= thesaurus.labels(concept).some((label) => !isFor(label.language, language));
    for (const [, predicate, object] of graph.about(concept)) {
      if (!ACCOUNTED.has(predicate) && !(predicate === STATUS && object === CANDIDATE)) others.add(predicate);
      hasOtherLanguages ||=
        WORDED.has(predicate) && isLiteral(object) && !isFor(languageOf(object), language);
    }
  }
  const present = new Map<Part, boolean>([
    ['URIs', true],
    ['other languages', hasOtherLanguages],
    ...Object.entries(PARTS).map(([part, predicates]): [Part, boolean] => [
      part as Part,
      predicates.some((predicate) => graph.uses(predicate) > 0),
    ]),
    ['statuses', graph.isObjectOf(STATUS, CANDIDATE)],
    ['schemes', graph.subjects(RDF.type, SKOS.ConceptScheme).length > 1],
  ]);
  const lost: string[] = [...present]
    .filter(([part, isPresent]) => isPresent && !held.includes(part))
    .map(([part]) => part);
  if (graph.isObjectOf(RDF.type, SKOS.ConceptScheme)) lost.push('the title and details of the scheme');
  if (lost.length > 0) warn(`This format leaves out ${new Intl.ListFormat('en-GB').format(lost)}.`);
  if (others.size > 0)
    warn(
      `These properties of concepts were left out: ${quoteAll([...new Set(Array.from(others, localName))])}.`,
    );
  if (concepts.length < all.length)
    warn(`Deprecated concepts were left out: ${formatCount(all.length - concepts.length)} in all.`);
  if (!held.includes('other languages')) {
    const unnamed = concepts.filter(
      (concept) => !thesaurus.names(concept).some((name) => isFor(name.language, language)),
    );
    if (unnamed.length > 0)
      warn(
        `Concepts with no preferred label in the chosen language go by another name: ${formatCount(unnamed.length)} in all.`,
      );
  }
  const written = new Set(concepts);
  const leaves = (concept: Term): boolean =>
    thesaurus.broader(concept).some((parent) => parent === concept || !written.has(parent));
  if (held.includes('the hierarchy') && !held.includes('mappings') && concepts.some(leaves))
    warn('Links from a concept to itself, or to one that is not in the file, were left out.');
  return concepts;
}

export const isFor = (tag: string, language: string): boolean =>
  !tag || servesUnder(tag, language) || servesUnder(language, tag);
