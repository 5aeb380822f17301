import { z } from 'zod';
import { resource, type EditResult } from './vocabulary';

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

export const usageInputs = {
  'exclusions.list': shown,
  'exclusions.covering': shown.extend({ uri: resource }),
  'exclusions.add': shown.extend(exclusion.shape),
  'exclusions.remove': shown.extend(exclusion.shape),
};

export interface UsageOutputs {
  'exclusions.list': Exclusions;
  /** The exclusions that keep one concept from being suggested. */
  'exclusions.covering': ExclusionRow[];
  /** Each is a step in the vocabulary's history. */
  'exclusions.add': EditResult;
  'exclusions.remove': EditResult;
}
