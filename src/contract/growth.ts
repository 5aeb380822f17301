import { z } from 'zod';
import { page } from './conventions';
import { documentSet, type Highlight } from './documents';
import { labelText } from './edits';
import { selectionSource } from './selection';
import { languageTag, resource, type EditResult, type Page, type ResourceName } from './vocabulary';

/** A passage kept as text, so that it outlasts its corpus. */
export interface Quotation {
  document: number;
  title: string;
  date: string | null;
  /** Plain and marked text by turns, starting with plain. */
  parts: string[];
  highlights: Highlight[];
}

export interface Warrant {
  origin: 'triage' | 'corpus';
  /** The name of the run, or of the documents. */
  source: string;
  /** The term that was triaged. Null where all the concept's labels were looked for. */
  term: string | null;
  /** ISO 8601. */
  at: string;
  count: number;
  documents: number;
  /** How many documents were searched. */
  searched: number;
  firstYear: number | null;
  quotations: Quotation[];
}

const triageTerm = z.object({
  /** Names the term in its selection's calls for evidence. */
  key: z.string(),
  term: z.string().min(1),
  variants: z.array(z.string()),
  language: z.string(),
  count: z.number(),
  documents: z.number(),
});
export type TriageTerm = z.infer<typeof triageTerm>;

export interface TriageList {
  terms: TriageTerm[];
  /** Whole sentences. */
  notes: string[];
}

export interface TermStanding {
  /** `known` is a term that the vocabulary has, with no decision behind it. */
  state: 'open' | 'known' | 'concept' | 'synonym' | 'rejected' | 'later';
  concept: ResourceName | null;
  /** The label that the vocabulary has it by, where that is not the concept's name. */
  via: string | null;
  parent: string | null;
  /** The label that it would get. */
  label: string;
}

export interface Suggestion extends ResourceName {
  reason: string;
  /** False for one that is only better than nothing. */
  isLikely: boolean;
}

export interface TermAdvice {
  /** Null where the documents are gone and no decision kept any. */
  warrant: Warrant | null;
  /** Whether the source can still give every passage. */
  isLive: boolean;
  variants: { text: string; count: number | null }[];
  broader: Suggestion[];
  synonymOf: Suggestion[];
}

/** How many concepts a box offers for what is typed. */
export const COMPLETIONS = 8;

/** Keys may outrun completion, so a concept can also be given as a row of what the box would have shown. */
const choice = z.union([
  z.object({ uri: resource }),
  z.object({ typed: z.string().max(2000), row: z.int().min(0).default(0) }),
]);
export type Choice = z.input<typeof choice>;

/** A null label is the term, in the vocabulary's capitalisation. */
const corrected = labelText.nullable().default(null);
const verdict = z.discriminatedUnion('type', [
  z.object({ type: z.literal('concept'), label: corrected, broader: choice.nullable().default(null) }),
  z.object({ type: z.literal('synonym'), label: corrected, of: choice }),
  z.object({ type: z.enum(['rejected', 'later', 'open']) }),
]);
export type Verdict = z.input<typeof verdict>;

export const link = z.discriminatedUnion('type', [
  z.object({ type: z.literal('altLabel'), concept: resource, text: labelText, language: languageTag }),
  z.object({
    /** `merge` merges the concept into the target. */
    type: z.enum(['broader', 'narrower', 'related', 'merge', 'exactMatch', 'closeMatch']),
    concept: resource,
    target: resource,
  }),
]);
export type Link = z.infer<typeof link>;

/** Enough of a concept to tell its sense by. */
export interface ConceptSketch {
  uri: string;
  name: string;
  /** Its vocabulary's name, where that is another one. */
  vocabulary: string | null;
  broader: string[];
  synonyms: string[];
  note: string | null;
}

export interface Proposal {
  link: Link;
  /** The names of its two ends. */
  from: string;
  to: string;
  ends: ConceptSketch[];
  /** From 0 to 1. It ranks proposals, and is no probability. */
  strength: number;
  reasons: { summary: string; detail: string; quotations: Quotation[] }[];
}

export interface ProposalList {
  proposals: Proposal[];
  /** Whether weaker ones were left for the next look. */
  hasMore: boolean;
}

export type RelationKind = 'broader' | 'synonyms' | 'related';

export interface MappingList extends ProposalList {
  /** How many have a strength of 1, in the list or beyond it. */
  sure: number;
  /** The languages in which both vocabularies have labels. */
  languages: string[];
}

export interface LinkStanding {
  /** `moot` is one that a change has made needless or impossible. */
  state: 'open' | 'accepted' | 'dismissed' | 'moot';
  /** How it was accepted, where that is not as proposed, or why it is moot. */
  note: string;
}

export interface ConceptWarrant extends Warrant {
  /** The name of the replaced concept that it comes from. */
  through: string | null;
}

export interface UnwarrantedPage extends Page<
  ResourceName & { parent: string | null; warrantedBelow: number }
> {
  concepts: number;
  /** The documents that warrant has been gathered from. */
  sources: string[];
}

export interface MeaningsRead {
  /** To give as `byMeaning`. Null where nothing can be proposed by meaning. */
  language: string | null;
  lacksModel: boolean;
}

/** The language in which to compare labels by meaning too. Null is not to. */
const byMeaning = z.string().nullable().default(null);
const shown = z.object({ vocabulary: z.int(), language: z.string() });
/** A null source is the term's earlier decision. */
const aboutTerm = shown.extend({ source: selectionSource.nullable(), term: triageTerm, byMeaning });
/** The window asks again after each change for any input with a `vocabulary`. Lists being worked through must hold still. */
const held = z.object({ of: z.int() });
const withDismissed = z.boolean().default(false);

export const growthInputs = {
  'growth.terms': held.extend({ source: selectionSource, gaps: z.boolean().default(false) }),
  'growth.decisions': held.extend({ only: z.enum(['concept', 'synonym', 'rejected', 'later']).nullable() }),
  'growth.standings': shown.extend({ terms: z.array(triageTerm) }),
  'growth.advice': aboutTerm,
  'growth.decide': aboutTerm.extend({ verdict }),
  'growth.warrant': shown.extend({ uri: resource }),
  'growth.gather': shown.extend({ set: documentSet }),
  'growth.unwarranted': shown.extend(page),
  'growth.meanings': held.extend({
    language: z.string(),
    other: z.int().nullable().default(null),
    forTriage: z.boolean().default(false),
  }),
  'growth.relations': held.extend({
    language: z.string(),
    set: documentSet.nullable(),
    withDismissed,
    byMeaning,
  }),
  'growth.mappings': held.extend({ language: z.string(), other: z.int(), withDismissed, byMeaning }),
  'growth.mapSure': shown.extend({ other: z.int() }),
  'growth.links': shown.extend({ links: z.array(link) }),
  'growth.judge': shown.extend({ link, verdict: z.enum(['accepted', 'dismissed', 'open']) }),
};

export interface GrowthOutputs {
  /** A selection's keywords or, with `gaps`, those that it picks once the vocabulary's terms have entered. */
  'growth.terms': TriageList;
  /** Newest first. */
  'growth.decisions': TriageList;
  'growth.standings': TermStanding[];
  'growth.advice': TermAdvice;
  /** One step to undo. It takes back what an earlier decision on the term did. */
  'growth.decide': EditResult;
  'growth.warrant': ConceptWarrant[];
  /** Replaces what was gathered from the same documents before. */
  'growth.gather': { concepts: number; found: number };
  'growth.unwarranted': UnwarrantedPage;
  /** Embeds the labels that the project has no vectors for, so that calls `byMeaning` are quick. Cancelling loses none. */
  'growth.meanings': MeaningsRead;
  /** With no documents, only the labels are evidence. */
  'growth.relations': Record<RelationKind, ProposalList>;
  'growth.mappings': MappingList;
  'growth.mapSure': { mapped: number };
  'growth.links': LinkStanding[];
  'growth.judge': EditResult;
}
