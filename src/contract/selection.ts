import { z } from 'zod';
import { documentSet, type Highlight } from './documents';

export const MAX_KEYWORDS = 5000;

export const methodId = z.enum(['kl-mm', 'mm', 'kl-rf', 'rf', 'lo', 'pr', 'fl']);
export type MethodId = z.infer<typeof methodId>;

export interface MethodSummary {
  id: MethodId;
  /** Plain words, such as "Distinctive and varied". */
  name: string;
  /** The name in the literature. */
  technicalName: string;
  summary: string;
  citation: string;
  usesLambda: boolean;
}

export const listKind = z.enum(['terms', 'frequencies']);
export type ListKind = z.infer<typeof listKind>;

export interface ListSummary {
  id: number;
  kind: ListKind;
  name: string;
  entries: number;
}

/** A list kept in the project (see `lists.import`), or one read from a file for a single run. */
export const listSource = z.union([z.object({ id: z.int() }), z.object({ file: z.string().min(1) })]);
export type ListSource = z.infer<typeof listSource>;

/** A vocabulary is taken as it was at one revision, so that a saved run, or a list in triage, holds still. */
export const candidateList = z.union([
  listSource,
  z.object({ vocabulary: z.int(), revision: z.int().min(0) }),
]);
export type CandidateList = z.infer<typeof candidateList>;

export interface CandidateVocabulary {
  vocabulary: number;
  revision: number;
  name: string;
}

export const context = z.discriminatedUnion('kind', [
  /** The rest of the target's corpus or, if there is no rest, general language. */
  documentSet.omit({ corpus: true }).extend({ kind: z.literal('rest') }),
  documentSet.extend({ kind: z.literal('documents') }),
  z.object({ kind: z.literal('general') }),
  z.object({ kind: z.literal('frequencies'), list: listSource }),
]);
export type Context = z.infer<typeof context>;

export const candidateSource = z.enum(['noun-phrases', 'mined']);
export type CandidateSource = z.infer<typeof candidateSource>;

const terms = z.array(z.string().trim().min(1)).default([]);
const LAMBDA_RANGE = 'λ (lambda) must be a number above 0 and below 1, such as 0.99.';
const K_RANGE = `The number of keywords (k) must be a whole number from 1 to ${MAX_KEYWORDS}.`;
const MIN_DF_RANGE = 'The least number of documents (min-df) must be a whole number, 1 or more.';

export const selectionSettings = z
  .object({
    target: documentSet,
    context: context.default({ kind: 'rest', where: [] }),
    sources: z.array(candidateSource).default(['noun-phrases']),
    /** Supplied candidates, beside `sources` or, where that is empty, alone. */
    candidates: candidateList.nullable().default(null),
    /** Null is 3, or less for a tiny target. */
    minDf: z.int(MIN_DF_RANGE).min(1, MIN_DF_RANGE).nullable().default(null),
    /** What co-occurrence is counted in. Null chooses by the target's size. */
    unit: z.enum(['document', 'passage']).nullable().default(null),
    method: methodId.default('kl-mm'),
    k: z.int(K_RANGE).min(1, K_RANGE).max(MAX_KEYWORDS, K_RANGE).default(20),
    lambda: z.number(LAMBDA_RANGE).gt(0, LAMBDA_RANGE).lt(1, LAMBDA_RANGE).default(0.99),
    solver: z.enum(['exact', 'em']).default('exact'),
    pinned: terms,
    blocked: terms,
    /** Known categories to measure the selection against. */
    reference: terms,
    /** More of them, for representativeness alone. */
    referenceList: candidateList.nullable().default(null),
  })
  .refine((settings) => settings.sources.length > 0 || settings.candidates !== null, {
    message: 'Choose at least one source of candidates.',
  });
export type SelectionSettings = z.infer<typeof selectionSettings>;

/** What evidence is asked about: live settings, or a saved run with the documents that it had. */
export const selectionSource = z.union([
  z.object({ run: z.int() }),
  z.object({ settings: selectionSettings }),
]);
export type SelectionSource = z.infer<typeof selectionSource>;

export interface TermRates {
  /** Names the term in calls for evidence. The same for every method over one target. */
  key: string;
  /** As people write it. */
  term: string;
  count: number;
  /** Occurrences per million words. */
  targetRate: number;
  contextRate: number;
}

export interface Keyword extends TermRates {
  rank: number;
  score: number;
  /** Target documents that hold the term. */
  documents: number;
  /** Occurrences in the context's documents; null where the context is a frequency list. */
  contextCount: number | null;
  /** Every way it is written in the target, commonest first. */
  variants: string[];
  /** False where the mixture gives it no weight at this λ (θ = 0). */
  distinctive: boolean;
  pinned: boolean;
  /** The entries of `settings.pinned` that name it, which need not be among its variants. */
  pinnedAs?: string[];
  /** How far this term lowers the divergence, after the terms above it. */
  gain: number;
  /** What is left between the target and the list down to this term. */
  divergence: number;
}

export interface Selection {
  settings: SelectionSettings;
  keywords: Keyword[];
  target: { documents: number; words: number };
  /** The context that was really used. A list has no documents, and `words` is the size it was scaled to. */
  context: { kind: 'documents' | 'general' | 'frequencies'; documents: number; words: number };
  candidates: number;
  minDf: number;
  unit: 'document' | 'passage';
  /** The rank after which more keywords add little; null if the list ends before that. */
  levelsOffAt: number | null;
  /** Category correspondence with `settings.reference`; null without reference terms. */
  correspondence: number | null;
  /** Whole sentences to show beside the result: choices made for the user, and terms not found. */
  notes: string[];
}

export const representativenessInput = z.object({
  keywords: z.array(z.string()).max(MAX_KEYWORDS),
  /** Gives the language. */
  corpus: z.string(),
  reference: terms,
  referenceList: candidateList.nullable().default(null),
});

export interface Representativeness {
  /** R(S): the mean, over the reference terms, of the cosine with the nearest keyword. */
  score: number;
  model: string;
  references: number;
  /** The reference terms that the keywords cover least, worst first. */
  weakest: { term: string; nearest: string; similarity: number }[];
}

export interface Passage {
  document: number;
  /** The document's title or, failing that, its id. */
  title: string;
  date: string | null;
  /** Of a PDF, counted from its first. */
  page: number | null;
  before: string;
  match: string;
  after: string;
  highlight: Highlight;
}

export interface PassagePage {
  total: number;
  rows: Passage[];
}

export interface TermEvidence extends TermRates {
  documents: number;
  variants: { text: string; count: number }[];
  /** The terms that occur with it and take most of its mass, with the share p(t|s) of each. */
  standsInFor: (TermRates & { share: number })[];
}

export interface RunSummary {
  id: number;
  name: string;
  /** ISO 8601. */
  savedAt: string;
  /** The version of Headword that made it. */
  version: string;
  settings: SelectionSettings;
}

export interface Run extends RunSummary {
  selection: Selection;
}
