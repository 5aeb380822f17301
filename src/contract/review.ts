import { z } from 'zod';
import { documentSet, type DocumentContent, type DocumentSet, type Highlight } from './documents';
import { labelText } from './edits';
import { suggesting, type Assignment, type Suggesting } from './indexing';
import { resource, type ResourceName } from './vocabulary';

/** As many as a thread keeps in memory. */
export const MOST_BATCH_VOCABULARIES = 3;

export interface BatchSummary {
  id: number;
  name: string;
  /** Its documents, for training, evaluation and export. */
  set: DocumentSet;
  /** ISO 8601. */
  createdAt: string;
  vocabularies: Suggesting[];
  documents: number;
  reviewed: number;
  /** Documents whose suggestions are still to be made. */
  waiting: number;
}

export interface QueuedDocument {
  number: number;
  isReviewed: boolean;
  isWaiting: boolean;
}

/** In columns, which reach the window at once however long the batch is. The last two hold 1 or 0. */
export interface BatchQueue {
  numbers: Int32Array;
  reviewed: Uint8Array;
  waiting: Uint8Array;
}

export interface OpenBatch {
  summary: BatchSummary;
  queue: BatchQueue;
  /** The document that was last at the desk. */
  current: number | null;
  /** Such as that a vocabulary is in another language than the documents. */
  notes: string[];
}

export interface NotedConcept extends ResourceName {
  /** Its scope note or, failing that, its definition. */
  scopeNote: string | null;
}

/** A concept, with what a person needs in order to judge it for a document. */
export interface SheetRow extends Assignment, NotedConcept {
  vocabulary: number;
  /** Where the document names it: the first few hundred of `mentions`. */
  evidence: Highlight[];
  mentions: number;
  /** One line of labels from the top of the hierarchy down to its parent. */
  path: string[];
  /** What it can be swapped for. */
  broader: NotedConcept[];
  narrower: NotedConcept[];
}

export interface SheetGroup {
  vocabulary: number;
  name: string;
  model: { name: string; isCalibrated: boolean } | null;
  /** The record's subjects, then suggestions from the best, then what was added. */
  rows: SheetRow[];
}

/** One document's subjects as they stand. */
export interface Sheet extends QueuedDocument {
  groups: SheetGroup[];
  /** The record's subjects that are in none of the batch's vocabularies. */
  unresolved: string[];
  /** What would be undone or redone next in the batch. */
  undo: string | null;
  redo: string | null;
}

/** A concept to assign or, with a null URI, a label to propose. */
export interface ConceptOption {
  vocabulary: number;
  uri: string | null;
  label: string;
  /** What tells it from the others. */
  note: string;
  scopeNote: string | null;
}

export interface Replayed {
  description: string;
  /** What it was about. Null for many documents. */
  focus: { document: number; vocabulary: number; uri: string | null } | null;
  /** Why part of it was left as it is. */
  note: string | null;
}

export interface ConfidenceCount {
  threshold: number;
  suggestions: number;
  documents: number;
  /** Suggestions with such a score that people have judged, from the same model, and how many they accepted. */
  judged: number;
  accepted: number;
}

export interface Retraining {
  vocabulary: string;
  /** Null where training was refused, and the notes say why. */
  model: { name: string; documents: number } | null;
  notes: string[];
}

const batch = z.object({ batch: z.int() });
const atDesk = batch.extend({ document: z.int() });
const name = z.string().trim().min(1, 'A batch needs a name.').max(200);
const vocabularies = z
  .array(suggesting)
  .min(1, 'Choose at least one vocabulary.')
  .max(MOST_BATCH_VOCABULARIES, `A batch can have ${MOST_BATCH_VOCABULARIES} vocabularies at most.`)
  .refine(
    (all) => new Set(all.map(({ vocabulary }) => vocabulary)).size === all.length,
    'Choose each vocabulary once.',
  );
const batchPlan = z.object({
  set: documentSet,
  vocabularies,
  /** Leaves out documents that have subjects from every one of the vocabularies. */
  onlyUnindexed: z.boolean().default(false),
});

export const reviewInputs = {
  'batches.list': z.object({}),
  'batches.preview': batchPlan,
  'batches.create': batchPlan.extend({ name }),
  'batches.suggest': batch,
  'batches.rename': batch.extend({ name }),
  'batches.use': batch.extend({ vocabularies }),
  'batches.retrain': batch,
  'batches.delete': batch,

  'review.indexer': z.object({}),
  'review.sign': z.object({ name: z.string().trim().min(1, 'Decisions need a name to go under.').max(200) }),
  'review.open': batch,
  'review.titles': z.object({ numbers: z.array(z.int()).max(500) }),
  'review.text': z.object({ number: z.int() }),
  'review.sheet': atDesk,
  'review.visit': atDesk,
  'review.options': atDesk.extend({ text: z.string().max(2000), purpose: z.enum(['add', 'propose']) }),
  'review.decide': atDesk.extend({
    vocabulary: z.int(),
    /** Both together are a swap. */
    accept: resource.optional(),
    reject: resource.optional(),
  }),
  'review.propose': atDesk.extend({ vocabulary: z.int(), label: labelText }),
  'review.finish': atDesk,
  'review.confidence': batch,
  'review.acceptAbove': batch.extend({ threshold: z.number().min(0).max(1) }),
  'review.undo': batch,
  'review.redo': batch,
};

/** A change gives its description, or null where there was nothing to change. */
export interface ReviewOutputs {
  /** Newest first. */
  'batches.list': BatchSummary[];
  'batches.preview': { documents: number; notes: string[] };
  /** Its documents wait for `batches.suggest`. */
  'batches.create': BatchSummary;
  /** Stores suggestions for the waiting documents as it goes, so a run that is stopped can be continued. */
  'batches.suggest': null;
  'batches.rename': null;
  /** The documents that are not yet reviewed then wait for `batches.suggest`. */
  'batches.use': null;
  /** As `batches.use`, with the models that could be trained. */
  'batches.retrain': Retraining[];
  /** Its decisions stay. */
  'batches.delete': null;

  /** The name that decisions are made under. */
  'review.indexer': string;
  'review.sign': null;
  'review.open': OpenBatch;
  'review.titles': Record<number, string>;
  /** As `documents.read`, but never behind long work. */
  'review.text': DocumentContent;
  'review.sheet': Sheet;
  /** Keeps the place to resume at. */
  'review.visit': null;
  'review.options': ConceptOption[];
  'review.decide': string | null;
  'review.propose': { uri: string; description: string | null };
  /** Marks the document as reviewed. */
  'review.finish': string | null;
  /** What `review.acceptAbove` would accept at each of a range of thresholds. */
  'review.confidence': { counts: ConfidenceCount[]; isCalibrated: boolean };
  /** Only undecided suggestions, in documents that are not yet reviewed. */
  'review.acceptAbove': string | null;
  'review.undo': Replayed | null;
  'review.redo': Replayed | null;
}
