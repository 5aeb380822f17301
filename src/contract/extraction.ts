import { z } from 'zod';
import { documentSet } from './documents';
import type { IndexingMethodSummary } from './indexing';
import type { NeuralKind } from './neural';

/** What finds keyphrases: an untrained method, or a model. Options that are left out keep their defaults. */
export const extracting = z.union([
  z.object({ model: z.int() }),
  z.object({ method: z.string(), options: z.record(z.string(), z.unknown()).default({}) }),
]);
export type Extracting = z.infer<typeof extracting>;

/** Of subjects or of keyphrases. */
export interface MethodSummary extends Omit<IndexingMethodSummary, 'id'> {
  id: string;
  lacks?: NeuralKind[];
}

export interface ExtractionMethodSummary extends MethodSummary {
  /** The kinds of neural model that it needs, and that are not installed. */
  lacks: NeuralKind[];
}

export interface ScoredTerm {
  term: string;
  score: number;
  /** Given for a phrase that is not in the text. */
  absent?: true;
}

export const extractionInputs = {
  'extraction.methods': z.object({}),
  'extraction.run': z.object({
    set: documentSet,
    using: extracting,
    k: z.int('k must be a whole number.').min(1, 'k must be 1 or more.').default(10),
    blocked: z.array(z.string()).default([]),
  }),
};

export interface ExtractionOutputs {
  'extraction.methods': ExtractionMethodSummary[];
  /** Stores nothing. */
  'extraction.run': { documents: { number: number; id: string; keywords: ScoredTerm[] }[]; notes: string[] };
}
