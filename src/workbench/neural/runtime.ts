import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Tokenizer } from '@huggingface/tokenizers';
import type * as Onnx from 'onnxruntime-node';
import type { InstalledModel } from './store';

export type Runtime = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;
export type Network = Onnx.InferenceSession;

let runtime: Runtime | undefined;

/** Nothing loads it until a model is used. */
export async function loadRuntime(): Promise<Runtime> {
  return (runtime ??= createRequire(import.meta.url)('onnxruntime-node') as Runtime);
}

/** `path` is one of the model's `networks`. The caller releases it. */
export async function loadNetwork(model: InstalledModel, path: string, threads: number): Promise<Network> {
  const { InferenceSession } = await loadRuntime();
  return InferenceSession.create(join(model.folder, path), {
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // Failures reach us as errors, and the log would repeat them on the terminal.
    logSeverityLevel: 4,
  });
}

export async function readModelJson<Content>(folder: string, path: string): Promise<Content> {
  return JSON.parse((await readFile(join(folder, path), 'utf8')).replace(/^\uFEFF/, ''));
}

export async function loadTokenizer({ folder }: InstalledModel): Promise<Tokenizer> {
  const { Tokenizer } = await import('@huggingface/tokenizers');
  return new Tokenizer(
    await readModelJson<object>(folder, 'tokenizer.json'),
    await readModelJson<object>(folder, 'tokenizer_config.json'),
  );
}
