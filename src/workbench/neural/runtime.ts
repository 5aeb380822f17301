import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Tokenizer } from '@huggingface/tokenizers';
import type * as Onnx from 'onnxruntime-node';
import { findNativeRuntime } from './native-runtime';
import type { InstalledModel } from './store';

export type Runtime = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;
export type Network = Onnx.InferenceSession;

interface Build {
  runtime: Runtime;
  isNative: boolean;
}

let build: Promise<Build> | undefined;

async function loadBuild(): Promise<Build> {
  try {
    const require = process.env.HEADWORD_RUNTIME === 'webassembly' ? undefined : findNativeRuntime();
    if (require) return { runtime: require('onnxruntime-node'), isNative: true };
  } catch (error) {
    // Its binaries need system libraries that some computers lack.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_DLOPEN_FAILED') throw error;
  }
  // Both files are put here by scripts/webassembly-runtime-plugin.ts.
  const path = join(import.meta.dirname, 'onnxruntime');
  const runtime: typeof Onnx = await import(/* @vite-ignore */ pathToFileURL(`${path}.mjs`).href);
  runtime.env.logLevel = 'fatal';
  runtime.env.wasm.numThreads = 1;
  runtime.env.wasm.wasmBinary = await readFile(`${path}.wasm`);
  return { runtime, isNative: false };
}

/** The native build where it is to be had, and otherwise the WebAssembly one. Nothing loads it until a model is used. */
export const loadRuntime = async (): Promise<Runtime> => (await (build ??= loadBuild())).runtime;

/** `path` is one of the model's `networks`. The caller releases it. */
export async function loadNetwork(model: InstalledModel, path: string, threads: number): Promise<Network> {
  const { runtime, isNative } = await (build ??= loadBuild());
  // Failures reach us as errors, and the log would repeat them on the terminal.
  const options = { intraOpNumThreads: threads, interOpNumThreads: 1, logSeverityLevel: 4 } as const;
  if (isNative) return runtime.InferenceSession.create(join(model.folder, path), options);
  const read = (file: string): Promise<Buffer> => readFile(join(model.folder, file));
  const weights = model.files.filter((file) => file.path !== path && file.path.startsWith(path));
  const externalData = await Promise.all(
    weights.map(async (file) => ({ path: basename(file.path), data: await read(file.path) })),
  );
  return runtime.InferenceSession.create(await read(path), { ...options, externalData });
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
