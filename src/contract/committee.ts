import { z } from 'zod';
import { languageTag, type DifferenceLine, type EditResult } from './vocabulary';

/** One change in a returned sheet, to accept or refuse. */
export interface Proposal {
  /** The same for all that concern one concept. */
  group: string;
  /** The concept's name. */
  label: string;
  /** Such as "line 4". */
  place: string;
  kind: 'new' | 'change' | 'comment';
  /** Against the vocabulary as it is now. */
  lines: DifferenceLine[];
  /** What was done here since the sheet went out that this would overrule. */
  conflict?: string;
  /** What to know before accepting it. */
  caution?: string;
  /** Why it can never be accepted. */
  fault?: string;
  /** Whether it starts as accepted. */
  isSuggested: boolean;
}

export interface SheetReview {
  token: string;
  sentAt: string;
  proposals: Proposal[];
  warnings: string[];
}

/** Why accepted proposals cannot be applied with the others, by their index. */
export type Obstacles = Record<number, string>;

const file = z.object({ vocabulary: z.int(), path: z.string().min(1) });
const decided = z.object({ vocabulary: z.int(), token: z.string(), accepted: z.array(z.int().min(0)) });

export const committeeInputs = {
  'committee.export': file.extend({
    /** Links are named in the first. */
    languages: z.array(languageTag.min(1)).min(1).max(12),
    onlyCandidates: z.boolean().default(false),
  }),
  'committee.read': file.extend({ encoding: z.string().optional() }),
  'committee.weigh': decided,
  'committee.apply': decided,
};

export interface CommitteeOutputs {
  /** The path ends in `.xlsx` or `.csv`. */
  'committee.export': { concepts: number; warnings: string[] };
  /** Changes nothing. Only a vocabulary's latest review can be weighed or applied. */
  'committee.read': SheetReview;
  'committee.weigh': Obstacles;
  /** One step to undo. Refused whole where any accepted proposal has an obstacle. */
  'committee.apply': EditResult;
}
