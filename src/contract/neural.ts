import { z } from 'zod';

const name = z.string().trim().min(1, 'Give the name of a model, or a folder.').max(4096);

export const neuralKind = z.enum(['embedding', 'generation']);
export type NeuralKind = z.infer<typeof neuralKind>;

/** A pretrained model, which is installed for the user and serves every project. */
export interface NeuralModel {
  /** On Hugging Face, or its folder's. */
  name: string;
  kind: NeuralKind;
  /** Language tags. Empty where the model does not say. */
  languages: string[];
  bytes: number;
  /** Empty where the model does not say. */
  licence: string;
  /** Empty for a model that is not in the catalogue. */
  summary: string;
  state: 'available' | 'interrupted' | 'installed' | 'damaged';
}

export interface NeuralOverview {
  folder: string;
  models: NeuralModel[];
  /** Of the native runtime, which comes with the next download. 0 where it is here, or cannot be had. */
  engineBytes: number;
}

export const neuralInputs = {
  'neural.list': z.object({}),
  'neural.install': z.object({ source: name, proxy: z.url().optional() }),
  'neural.remove': z.object({ name }),
  'neural.cache': z.object({}),
  'neural.clearCache': z.object({}),
};

export interface NeuralOutputs {
  /** The catalogue, and whatever else is installed. It opens no connection. */
  'neural.list': NeuralOverview;
  /** From a folder or, by name, from Hugging Face. No other call uses the network. */
  'neural.install': { model: NeuralModel; warnings: string[] };
  /** Also discards an interrupted download. */
  'neural.remove': null;
  /** The vectors that this project keeps. */
  'neural.cache': { vectors: number; bytes: number };
  'neural.clearCache': null;
}
