import type { Embedder } from '../../core/meaning/embedder';
import { embedderOver } from './embedder';
import { Encoder } from './encoder';
import type { InstalledModel } from './store';

/** The same vectors as a task gets, computed on this thread with no project: for tests and benchmarks. */
export async function localEmbedder(model: InstalledModel, threads: number = 1): Promise<Embedder> {
  const encoder = await Encoder.load(model, threads);
  return embedderOver(model, async (texts) => {
    const packed = new Int8Array(texts.length * model.dimensions);
    (await encoder.encode(texts, () => {})).forEach((vector, i) => packed.set(vector, i * model.dimensions));
    return packed;
  });
}
