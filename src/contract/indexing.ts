import { z } from 'zod';
import { documentSet } from './documents';

export const indexingMethodId = z.enum(['labels', 'kea', 'maui', 'classifier', 'ranker']);
export type IndexingMethodId = z.infer<typeof indexingMethodId>;

/** What makes suggestions: a vocabulary with one of its models or, with none, its labels alone. */
export const suggesting = z.object({
  vocabulary: z.int(),
  model: z.int().nullable().default(null),
  /** False keeps labels alone to their spelling. A model does as it was trained. */
  embeddings: z.boolean().optional(),
});
export type Suggesting = z.infer<typeof suggesting>;

export interface IndexingMethodSummary {
  id: IndexingMethodId;
  name: string;
  technicalName: string;
  summary: string;
  citation: string;
  needsTraining: boolean;
  /** JSON Schema. */
  options: object;
}

/**
 * `catalogued` came with the record, `suggested` awaits review, and `added` was chosen by a person where nothing
 * suggested it.
 */
export type AssignmentState = 'catalogued' | 'suggested' | 'accepted' | 'rejected' | 'added';

/** What is known of one concept for one document. */
export interface Assignment {
  /** As the vocabulary has it today. It is deprecated or gone only where nothing could take its place. */
  uri: string;
  /** The URIs that its suggestions and decisions are stored under, which differ after a merge or split. */
  storedAs: string[];
  state: AssignmentState;
  isInRecord: boolean;
  inBulk: boolean;
  score: number | null;
  /** Such as `model economics` or `label matching`. */
  suggestedBy: string | null;
  decidedBy: string | null;
  /** ISO 8601. Null for what came with the record. */
  at: string | null;
}

/** What an assignment records as having suggested it. */
export const makerName = (model: string | null): string =>
  model === null ? 'label matching' : `model ${model}`;

export const isGiven = ({ state }: Pick<Assignment, 'state'>): boolean =>
  state === 'catalogued' || state === 'accepted' || state === 'added';

export interface SuggestedSubject {
  uri: string;
  label: string;
  score: number;
}

export interface DocumentSuggestions {
  number: number;
  id: string;
  subjects: SuggestedSubject[];
}

export const indexingInputs = {
  'indexing.methods': z.object({}),
  'indexing.suggest': suggesting.extend({
    set: documentSet,
    k: z.int('k must be a whole number.').min(1, 'k must be 1 or more.').default(10),
    /** URIs of concepts, schemes, collections and types, besides the vocabulary's own exclusions. */
    exclude: z.array(z.string()).default([]),
    /** A large set is taken in parts: at most `limit` of the documents whose numbers come after `after`. */
    after: z.int().default(0),
    limit: z.int().min(1).optional(),
  }),
  'indexing.try': suggesting.extend({
    text: z.string().max(2_000_000, 'That is over 2 million characters. Import it as a document instead.'),
  }),
};

export interface IndexingOutputs {
  'indexing.methods': IndexingMethodSummary[];
  /** Stores nothing. Notes explain a poor result, such as a vocabulary in another language, and come with the first part. */
  'indexing.suggest': {
    documents: DocumentSuggestions[];
    notes: string[];
    /** The next part's `after`. Null where this is the last. */
    more: number | null;
  };
  /** The same for a text that is in no corpus. */
  'indexing.try': { subjects: SuggestedSubject[]; notes: string[] };
}
