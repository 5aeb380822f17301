import { z } from 'zod';
import type { DocumentSet } from './documents';
import type { Suggesting } from './indexing';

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

export const reviewInputs = {
  'batches.list': z.object({}),
};

export interface ReviewOutputs {
  /** Newest first. */
  'batches.list': BatchSummary[];
}
