import { join } from 'node:path';
import { runEntry } from './measuring';

export const MODEL = 'Xenova/all-MiniLM-L6-v2';

/** Installs the model for this work alone, since it would change what the other benchmarks measure. */
export async function withModel<Result>(scratch: string, work: () => Promise<Result>): Promise<Result> {
  const before = process.env.HEADWORD_MODELS;
  process.env.HEADWORD_MODELS = join(scratch, 'embedding-models');
  try {
    await runEntry('cli.js', ['models', 'install', MODEL]);
    return await work();
  } finally {
    if (before === undefined) delete process.env.HEADWORD_MODELS;
    else process.env.HEADWORD_MODELS = before;
  }
}
