import { hash } from 'node:crypto';
import { InputError } from '../../core/errors';
import type { Answer, Question } from '../../core/meaning/generator';
import type { CachedVector } from '../../project/vector-cache';
import type { NeuralContext } from '../task-context';
import { Decoder } from './decoder';
import { Encoder } from './encoder';
import type { InstalledModel } from './store';

const KEY_BYTES = 12;

export interface Embedding {
  model: InstalledModel;
  texts: string[];
  keep: boolean;
}

const firstLine = (error: unknown): string =>
  String(error instanceof Error ? error.message : error)
    .split('\n')[0]
    .replace(/^Load model from .* failed:/, '')
    .replace(/\.$/, '')
    .slice(0, 200);

/** A collection in two languages may take turns between two. */
const MOST_ENCODERS = 2;
const encoders = new Map<string, Encoder>();

async function encoderOf(model: InstalledModel, task: NeuralContext): Promise<Encoder> {
  let encoder = encoders.get(model.fingerprint);
  if (encoder) return encoder;
  for (const [fingerprint, oldest] of encoders) {
    if (encoders.size < MOST_ENCODERS) break;
    encoders.delete(fingerprint);
    await oldest.release();
  }
  encoder = await loaded(model, Encoder.load(model, task.cores));
  encoders.set(model.fingerprint, encoder);
  return encoder;
}

async function loaded<Loaded>(model: InstalledModel, loading: Promise<Loaded>): Promise<Loaded> {
  try {
    return await loading;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `The model “${model.name}” could not be loaded (${firstLine(error)}). Install it again.`,
    );
  }
}

/** Gives the packed vectors one after another, and those that the writer should add to the cache. */
async function embedTexts(
  { model, texts, keep }: Embedding,
  task: NeuralContext,
): Promise<{ packed: Int8Array; toCache: CachedVector[] }> {
  const keyOf = (text: string): Uint8Array =>
    new Uint8Array(hash('sha256', model.fingerprint + text, 'buffer').subarray(0, KEY_BYTES));
  const packed = new Int8Array(texts.length * model.dimensions);
  const missing: number[] = [];
  texts.forEach((text, i) => {
    const cached = keep ? task.project.vectorCache.get(keyOf(text)) : undefined;
    if (cached) packed.set(cached, i * model.dimensions);
    else missing.push(i);
  });
  if (missing.length === 0) return { packed, toCache: [] };
  const encoder = await encoderOf(model, task);
  const vectors = await encoder.encode(
    missing.map((i) => texts[i]),
    task.stage('Reading for meaning'),
  );
  vectors.forEach((vector, i) => packed.set(vector, missing[i] * model.dimensions));
  return {
    packed,
    toCache: keep ? vectors.map((vector, i) => ({ key: keyOf(texts[missing[i]]), vector })) : [],
  };
}

let kept: { fingerprint: string; decoder: Decoder } | undefined;

async function answerQuestion(
  { model, question }: { model: InstalledModel; question: Question },
  task: NeuralContext,
): Promise<Answer[]> {
  if (kept?.fingerprint !== model.fingerprint) {
    const released = kept?.decoder.release();
    kept = undefined;
    await released;
    kept = { fingerprint: model.fingerprint, decoder: await loaded(model, Decoder.load(model, task.cores)) };
  }
  return kept.decoder.answer(question, task.stage('Writing keyphrases'));
}

/** Shows that a model works before it is installed, and gives its number of dimensions. */
async function tryModel(model: InstalledModel): Promise<number> {
  try {
    if (model.kind === 'generation') {
      const decoder = await Decoder.load(model, 1);
      const question = { instruction: 'Name the topic.', text: 'A raised bog.', answers: 2, mostTokens: 2 };
      await decoder.answer(question, () => {}).finally(() => decoder.release());
      return 0;
    }
    const encoder = await Encoder.load(model, 1);
    const texts = ['A raised bog.', 'peat '.repeat(model.mostTokens)];
    const [vector] = await encoder.encode(texts, () => {}).finally(() => encoder.release());
    if (vector.every((value) => value === 0)) throw new Error('it gives no numbers');
    return vector.length;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `“${model.name}” does not work as a model for ${model.kind} (${firstLine(error)}). Its files may be incomplete, or of another kind of model. Nothing was installed.`,
    );
  }
}

/** Tasks that need a model in memory. */
export const NEURAL_TASKS = { answerQuestion, embedTexts, tryModel };
