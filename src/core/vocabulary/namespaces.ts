export const PREFIXES = {
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  owl: 'http://www.w3.org/2002/07/owl#',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
  skos: 'http://www.w3.org/2004/02/skos/core#',
  skosxl: 'http://www.w3.org/2008/05/skos-xl#',
  dc: 'http://purl.org/dc/elements/1.1/',
  dct: 'http://purl.org/dc/terms/',
  euvoc: 'http://publications.europa.eu/ontology/euvoc#',
};

function namespace<const Name extends string>(prefix: string, names: readonly Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, prefix + name])) as Record<Name, string>;
}

export const LABEL_ROLES = ['prefLabel', 'altLabel', 'hiddenLabel'] as const;
export type LabelRole = (typeof LABEL_ROLES)[number];

export const NOTE_TYPES = [
  'scopeNote',
  'definition',
  'example',
  'historyNote',
  'editorialNote',
  'changeNote',
  'note',
] as const;
export type NoteType = (typeof NOTE_TYPES)[number];

export const MAPPING_TYPES = [
  'exactMatch',
  'closeMatch',
  'broadMatch',
  'narrowMatch',
  'relatedMatch',
] as const;
export type MappingType = (typeof MAPPING_TYPES)[number];

export const INVERSE_MAPPING: Record<MappingType, MappingType> = {
  exactMatch: 'exactMatch',
  closeMatch: 'closeMatch',
  broadMatch: 'narrowMatch',
  narrowMatch: 'broadMatch',
  relatedMatch: 'relatedMatch',
};

/** Every term that the SKOS Reference defines. */
export const SKOS = namespace(PREFIXES.skos, [
  ...LABEL_ROLES,
  ...NOTE_TYPES,
  ...MAPPING_TYPES,
  'Concept',
  'ConceptScheme',
  'Collection',
  'OrderedCollection',
  'inScheme',
  'hasTopConcept',
  'topConceptOf',
  'notation',
  'semanticRelation',
  'broader',
  'narrower',
  'related',
  'broaderTransitive',
  'narrowerTransitive',
  'mappingRelation',
  'member',
  'memberList',
]);

export const XL = namespace(PREFIXES.skosxl, [...LABEL_ROLES, 'Label', 'literalForm', 'labelRelation']);
export const RDF = namespace(PREFIXES.rdf, ['type', 'first', 'rest', 'nil', 'value']);
export const RDFS = namespace(PREFIXES.rdfs, ['label', 'subClassOf']);
export const OWL = namespace(PREFIXES.owl, ['deprecated']);
export const XSD = namespace(PREFIXES.xsd, ['string', 'boolean', 'date']);
export const DC = namespace(PREFIXES.dc, ['title']);
export const DCT = namespace(PREFIXES.dct, ['title', 'isReplacedBy', 'replaces', 'modified']);

const dublinCore = (name: string): string[] => [PREFIXES.dct + name, PREFIXES.dc + name];

/** The properties that each field of a scheme is read from. The first is the one written. */
export const METADATA = {
  title: dublinCore('title'),
  description: dublinCore('description'),
  creator: dublinCore('creator'),
  publisher: dublinCore('publisher'),
  license: [`${PREFIXES.dct}license`, 'http://creativecommons.org/ns#license'],
  rights: dublinCore('rights'),
  version: [`${PREFIXES.owl}versionInfo`],
};
export type MetadataField = keyof typeof METADATA;

/** SKOS has no status, so candidates are marked as the EU Publications Office marks them. */
export const STATUS = `${PREFIXES.euvoc}status`;
export const CANDIDATE = 'http://publications.europa.eu/resource/authority/concept-status/CANDIDATE';
