import { z } from 'zod';
import { page } from './conventions';
import { edit } from './edits';
import type { Assignment } from './indexing';
import { resource, type EditResult, type Page } from './vocabulary';

const shown = z.object({ vocabulary: z.int(), language: z.string() });

/** Concepts that are never suggested. A branch is a concept with all that is under it. */
export const exclusion = z.object({
  by: z.enum(['concept', 'branch', 'scheme', 'collection', 'type']),
  uri: resource,
});
export type Exclusion = z.infer<typeof exclusion>;

export interface ExclusionRow extends Exclusion {
  label: string;
  /** How many current concepts it covers. */
  concepts: number;
}

export interface Exclusions {
  rows: ExclusionRow[];
  /** The schemes, collections and types that could be excluded too. */
  offered: ExclusionRow[];
  /** Counts of current concepts. */
  excluded: number;
  concepts: number;
}

/** A concept, or a subject of records that names none. */
const holder = z.union([
  z.object({ uri: resource, withNarrower: z.boolean().default(false) }),
  z.object({ written: z.string() }),
]);
export type Holder = z.input<typeof holder>;

export interface NamedAssignment extends Assignment {
  label: string;
}

export interface ConceptDocument {
  number: number;
  id: string;
  title: string;
  /** Its title or, where it has none, its id and opening words. */
  name: string;
  /** Those of the concepts that were asked for. */
  assignments: NamedAssignment[];
}

export interface ConceptDocuments extends Page<ConceptDocument> {
  /** How many other documents have it as a suggestion that awaits review. */
  awaiting: number;
}

export interface DocumentSubjects {
  given: { vocabulary: number; name: string; subjects: NamedAssignment[] }[];
  /** The record's subjects that name no concept. */
  unresolved: string[];
}

export interface ProposedShare {
  number: number;
  /** As a `ConceptDocument` has it. */
  name: string;
  /** How often its text names each of the concepts that can take it. */
  mentions: number[];
  /** Places among those concepts, as an edit's `shares` has them. */
  to: number[];
}

/** What indexing has asked of a vocabulary, most used first. */
export interface Lacking {
  /** Those that have documents. */
  candidates: { uri: string; label: string; documents: number }[];
  /** The first 1,000 subjects of records that name no concept. */
  subjects: Page<{ written: string; language: string; documents: number }>;
}

export const usageInputs = {
  'usage.documents': shown.extend({ of: holder, ...page }),
  'usage.lacking': shown,
  'usage.subjects': z.object({ number: z.int() }),
  'usage.propose': shown.extend({ edit }),
  'exclusions.list': shown,
  'exclusions.covering': shown.extend({ uri: resource }),
  'exclusions.add': shown.extend(exclusion.shape),
  'exclusions.remove': shown.extend(exclusion.shape),
};

export interface UsageOutputs {
  /** From every corpus, in the order of import. */
  'usage.documents': ConceptDocuments;
  'usage.lacking': Lacking;
  'usage.subjects': DocumentSubjects;
  /** Every document that an edit with `shares` has to share out. Changes nothing. */
  'usage.propose': ProposedShare[];
  'exclusions.list': Exclusions;
  /** The exclusions that keep one concept from being suggested. */
  'exclusions.covering': ExclusionRow[];
  /** Each is a step in the vocabulary's history. */
  'exclusions.add': EditResult;
  'exclusions.remove': EditResult;
}
