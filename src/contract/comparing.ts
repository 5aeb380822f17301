import { z } from 'zod';
import { page } from './conventions';
import { corpusName, documentSet, type Highlight } from './documents';
import { selectionSource, type PassagePage } from './selection';

/** The terms that documents are profiled over. */
export const basis = z.union([
  selectionSource,
  z.object({ vocabulary: z.int(), topConcepts: z.boolean().default(false) }),
]);
export type Basis = z.infer<typeof basis>;

/** How one set of documents uses a term. */
export interface Usage {
  mentions: number;
  documents: number;
  /** Its share of the set's mentions of all the terms. */
  weight: number;
}

export interface FingerprintTerm {
  /** Names the term in calls for passages. */
  key: string;
  term: string;
  /** For each set. */
  usage: Usage[];
  /** The log-likelihood ratio G², above 0 where the first set uses the term more. 0 with one set. */
  lean: number;
}

export interface Fingerprints {
  sets: { documents: number; withTerms: number; mentions: number }[];
  /** Those that some set uses, heaviest first. */
  terms: FingerprintTerm[];
  /** How many terms were looked for. */
  sought: number;
  /** The weight that two sets have in common, from 0 to 1. Null unless both use some term. */
  similarity: number | null;
  /** For each of two sets, the keys of the terms that it clearly uses more, clearest first. */
  distinguishing: string[][];
  /** Whole sentences. */
  notes: string[];
}

export interface FieldValue {
  field: string;
  value: string;
  documents: number;
}

export interface TermChange {
  /** As the second run has it, or else the first. */
  term: string;
  change: 'entered' | 'left' | 'rose' | 'fell' | 'stayed';
  /** Its place in each run, or null where that run lacks it. */
  places: [Place | null, Place | null];
}

export interface Place {
  rank: number;
  key: string;
  term: string;
}

export interface RunComparison {
  /** In the order of the second run, and then those that left. */
  changes: TermChange[];
  /** The share of all their terms that both runs have. */
  overlap: number;
  /** The settings that differ, in words. */
  settings: { name: string; values: [string, string] }[];
  documents: Record<'target' | 'context', { shared: number; only: [number, number] }>;
}

const term = z.object({ basis, set: documentSet, key: z.string() });

export const comparingInputs = {
  'fingerprints.make': z.object({ basis, sets: z.array(documentSet).min(1).max(2) }),
  'fingerprints.passages': term.extend(page),
  'fingerprints.highlights': term.extend({ document: z.int() }),
  'fingerprints.values': z.object({ corpus: corpusName, text: z.string().max(500) }),
  'runs.compare': z.object({ runs: z.tuple([z.int(), z.int()]) }),
};

export interface ComparingOutputs {
  'fingerprints.make': Fingerprints;
  'fingerprints.passages': PassagePage;
  'fingerprints.highlights': Highlight[];
  /** A few values, of any field, that hold every word of the text. Authors come first. */
  'fingerprints.values': FieldValue[];
  'runs.compare': RunComparison;
}
