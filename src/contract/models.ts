import { z } from 'zod';
import { documentSet } from './documents';

export const MODEL_FILES = { name: 'Headword model', extensions: ['hwmodel'] };
export const FEWEST_DOCUMENTS = 5;
/** With fewer, a model is trained with a warning. */
export const ENOUGH_DOCUMENTS = 50;

export const modelName = z.string().trim().min(1, 'A model needs a name.').max(200);

export const modelDescription = z.object({
  method: z.string(),
  /** Of the method's learned data. */
  version: z.int(),
  options: z.record(z.string(), z.unknown()),
  trainedAt: z.iso.datetime(),
  sets: z.array(documentSet),
  documents: z.int(),
  /** On training documents whose gold was out of sight. Null where none was wholly indexed. */
  heldOut: z.object({ k: z.int(), f1: z.number(), documents: z.int() }).nullable(),
  /** A revision of its vocabulary that is known to be as the model saw it. */
  revision: z.int().nullable(),
  /** Its sets are then another project's. */
  isImported: z.boolean(),
  /** The neural model whose vectors it learned from and, for subjects, the language of the labels that it read. */
  embedder: z
    .object({ name: z.string(), fingerprint: z.string(), language: z.string().optional() })
    .optional(),
});
export type ModelDescription = z.infer<typeof modelDescription>;

export interface ModelSummary extends ModelDescription {
  id: number;
  name: string;
  /** Null for a model of keyphrases. */
  vocabulary: number | null;
  /** Made in its vocabulary since it was trained. */
  decisions: number;
  /** False where this version of Headword cannot read what it learned. */
  isUsable: boolean;
}

/** URIs or, for a model of keyphrases, keywords as written. */
const answers = z.array(z.string());

export const trainingSet = z.object({
  documents: z.array(z.object({ corpus: z.string(), id: z.string(), gold: answers, rejected: answers })),
  /** Subjects that were not learned from, commonest first. */
  unresolved: z.array(
    z.object({
      subject: z.string(),
      documents: z.int(),
      reason: z.enum(['unknown', 'ambiguous', 'excluded']),
    }),
  ),
});
export type TrainingSet = z.infer<typeof trainingSet>;
export type UnresolvedSubject = TrainingSet['unresolved'][number];

const model = z.int();
const path = z.string().min(1);
/** With no vocabulary, keyphrases are learned from the documents' keywords. */
const source = z.object({ vocabulary: z.int().nullable().default(null), sets: z.array(documentSet).min(1) });

export const modelInputs = {
  'models.list': z.object({}),
  'models.changes': z.object({}),
  'models.described': z.object({}),
  'models.trainingSet': z.object({ model }),
  'models.preview': source,
  /** A model of the same kind and name is replaced, once the new one is ready. */
  'models.train': source.extend({
    name: modelName,
    method: z.string().default('ranker'),
    options: z.record(z.string(), z.unknown()).default({}),
  }),
  /** With the same name and settings, on its own sets and any that are given. */
  'models.retrain': z.object({ model, sets: z.array(documentSet).default([]) }),
  'models.rename': z.object({ model, name: modelName }),
  'models.delete': z.object({ model }),
  'models.export': z.object({ model, path }),
  /** By default under its own name, and for the vocabulary that has most of its concepts. */
  'models.import': z.object({ path, name: modelName.optional(), vocabulary: z.int().optional() }),
};

export interface ModelOutcome {
  model: ModelSummary;
  warnings: string[];
}

/** The share of a corpus's first documents whose records have each. */
export interface DescribedShares {
  subjects: number;
  keywords: number;
}

export interface ModelOutputs {
  'models.list': ModelSummary[];
  /** By model, for those whose vocabulary has changed: such as `2 concepts added and 1 merged`. */
  'models.changes': Record<number, string>;
  /** By the corpus's id. */
  'models.described': Record<number, DescribedShares>;
  'models.trainingSet': TrainingSet;
  /** What training would have to learn from, and why it could not. */
  'models.preview': { documents: number; usable: number; problem: string | null };
  'models.train': ModelOutcome;
  'models.retrain': ModelOutcome;
  'models.rename': null;
  'models.delete': null;
  'models.export': null;
  'models.import': ModelOutcome;
}
