import { z } from 'zod';
import { documentSet, type DocumentSet } from './documents';

export const modelName = z.string().trim().min(1, 'A model needs a name.').max(200);

export interface ModelDescription {
  method: string;
  /** Of the method's learned data. */
  version: number;
  options: Record<string, unknown>;
  /** ISO 8601. */
  trainedAt: string;
  sets: DocumentSet[];
  documents: number;
  /** On training documents whose gold was out of sight. Null where there were too few. */
  heldOut: { k: number; f1: number; documents: number } | null;
}

export interface ModelSummary extends ModelDescription {
  id: number;
  name: string;
  vocabulary: number;
}

export const modelInputs = {
  'models.list': z.object({}),
  /** A model with the same name is replaced, once the new one is ready. */
  'models.train': z.object({
    name: modelName,
    vocabulary: z.int(),
    sets: z.array(documentSet).min(1),
    method: z.string().default('ranker'),
    options: z.record(z.string(), z.unknown()).default({}),
  }),
  /** With the same name and settings, on its own sets and any that are given. */
  'models.retrain': z.object({ model: z.int(), sets: z.array(documentSet).default([]) }),
};

export interface ModelOutputs {
  'models.list': ModelSummary[];
  'models.train': { model: ModelSummary; warnings: string[] };
  'models.retrain': ModelOutputs['models.train'];
}
