import { z } from 'zod';

export const vocabularyName = z.string().trim().min(1, 'A vocabulary needs a name.').max(200);
/** A resource that the vocabulary has, as the workbench named it. */
export const resource = z.string().min(1);
/** A URI that a person typed. */
export const webAddress = z
  .string()
  .trim()
  .regex(/^[a-z][a-z0-9+.-]*:[^\s<>"{}|\\^`\p{Cc}]+$/iu, 'A URI starts like https:// and has no spaces.');
export const languageTag = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^([a-z]{1,8}(-[a-z0-9]{1,8})*)?$/, 'A language is given by its tag, such as en or pt-BR.');

export const labelRole = z.enum(['prefLabel', 'altLabel', 'hiddenLabel']);
export type LabelRole = z.infer<typeof labelRole>;
export const noteType = z.enum([
  'scopeNote',
  'definition',
  'example',
  'historyNote',
  'editorialNote',
  'changeNote',
  'note',
]);
export type NoteType = z.infer<typeof noteType>;
export const mappingType = z.enum(['exactMatch', 'closeMatch', 'broadMatch', 'narrowMatch', 'relatedMatch']);
export type MappingType = z.infer<typeof mappingType>;
export const metadataField = z.enum([
  'title',
  'description',
  'creator',
  'publisher',
  'license',
  'rights',
  'version',
]);
export type MetadataField = z.infer<typeof metadataField>;

export type Status = 'candidate' | 'approved' | 'deprecated';
export type ResourceKind = 'concept' | 'scheme' | 'collection' | 'label';

/** A label as the vocabulary has it. The language is a tag in lower case, or empty. */
export const label = z.object({ role: labelRole, text: z.string(), language: z.string() });
export type Label = z.infer<typeof label>;

export interface VocabularySummary {
  id: number;
  name: string;
  /** What new URIs start with. */
  namespace: string;
  /** The language that it is shown in at first. */
  language: string;
}

export interface ResourceName {
  uri: string;
  label: string;
  /** Null where the vocabulary links to it but does not hold it. */
  kind: ResourceKind | null;
  status: Status;
}

export interface Page<Row> {
  total: number;
  rows: Row[];
}

export interface VocabularyOverview {
  /** Grows with every change to the graph. */
  revision: number;
  triples: number;
  /** Deprecated ones are not among them. */
  concepts: number;
  candidates: number;
  deprecated: number;
  /** The tags of concepts' labels, commonest first. */
  languages: string[];
  schemes: ConceptRow[];
  collections: ConceptRow[];
  usesXl: boolean;
}

export const view = z.object({
  language: z.string(),
  scheme: resource.nullable().default(null),
  order: z.enum(['label', 'notation']).default('label'),
  /** `current` is all but the deprecated. */
  status: z.enum(['current', 'all', 'candidate', 'deprecated']).default('current'),
});
export type View = z.infer<typeof view>;

/** The concepts from a root down to a row. A concept with several parents has several. */
export const treePath = z.array(resource).min(1);

export interface ConceptRow extends ResourceName {
  notation: string | null;
}

export interface TreeRow extends ConceptRow {
  path: string[];
  /** Its place among its siblings, from 0, and their number. */
  position: number;
  siblings: number;
  children: number;
  parents: number;
  expanded: boolean;
}

export interface LabelRow extends ConceptRow {
  /** The label that this row stands for, where that is not the one in `label`. */
  entry: Label | null;
}

export interface SearchHit extends LabelRow {
  /** A parent's name, which tells homographs apart. */
  context: string | null;
}

export interface Value {
  /** Names the value in edits. */
  term: string;
  text: string;
  language: string;
}

/** Lists of links hold their first 1,000 rows. All but an ordered collection's are in alphabetical order. */
export interface ResourceDetail extends ResourceName {
  labels: Label[];
  notations: Value[];
  notes: (Value & { type: NoteType })[];
  metadata: (Value & { field: MetadataField })[];
  broader: Page<ResourceName>;
  narrower: Page<ResourceName>;
  related: Page<ResourceName>;
  schemes: (ResourceName & { top: boolean })[];
  collections: Page<ResourceName>;
  /** A collection's members, or a scheme's top concepts. */
  members: Page<ResourceName>;
  ordered: boolean;
  mappings: { type: MappingType; term: string; uri: string; label: string | null }[];
  successors: ResourceName[];
  /** Statements that have no field of their own. They are kept, and exported as they came. */
  other: Page<Value & { predicate: string; property: string }>;
}

export interface DifferenceLine {
  sign: '+' | '-';
  /** In plain words, such as "Broader". */
  field: string;
  value: string;
  language: string;
}

export interface ResourceDifference {
  uri: string;
  label: string;
  change: 'added' | 'removed' | 'changed';
  lines: DifferenceLine[];
}

/** Where some of one concept's documents go. Those that are `stranded` have a deprecated concept, and need a new one. */
export interface ImpactRow {
  from: string;
  /** Null where they lose the subject. */
  to: string | null;
  fate: 'carried' | 'kept' | 'stranded' | 'lost';
  documents: number;
}

/** The first 500 rows. */
export interface Impact extends Page<ImpactRow> {
  /** Each document counts once. */
  affected: number;
}

export interface Difference {
  /** Only in a preview, and only where a concept that is retired or split has documents. */
  documents?: Impact;
  triples: { added: number; removed: number };
  resources: { added: number; removed: number; changed: number };
  /** The first 2,000. */
  rows: ResourceDifference[];
}

export interface JournalEntry {
  id: number;
  /** ISO 8601. */
  at: string;
  /** Such as "Add the label “Mires” to “Peatlands”". */
  description: string;
  /** The resource that it was mainly about. */
  focus: string | null;
  undone: boolean;
}

export interface EditResult {
  /** Null where there was nothing to change. */
  entry: JournalEntry | null;
  /** The URIs of what it made. */
  created: string[];
}

export interface VocabularyImport {
  vocabulary: VocabularySummary;
  /** Such as "Turtle". */
  format: string;
  concepts: number;
  triples: number;
  warnings: string[];
}

export interface Edition {
  /** For `vocabulary.applyEdition`. Only the latest comparison can be applied. */
  token: string;
  difference: Difference;
  warnings: string[];
}
