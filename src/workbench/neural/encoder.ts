import type { Tokenizer } from '@huggingface/tokenizers';
import { chunksOf } from '../../core/meaning/chunks';
import { normalise, pack } from '../../core/meaning/vectors';
import type { Progress } from '../../core/progress';
import { loadNetwork, loadRuntime, loadTokenizer, type Network, type Runtime } from './runtime';
import type { InstalledModel } from './store';

/** Larger batches outgrow the processor's cache, and are no quicker. */
const TOKENS_A_BATCH = 512;
const OUTPUTS = ['last_hidden_state', 'token_embeddings'];

interface Chunk {
  text: number;
  ids: number[];
  vector?: Float32Array;
}

/** Runs an embedding model on this thread. */
export class Encoder {
  private readonly model: InstalledModel;
  private readonly runtime: Runtime;
  private readonly network: Network;
  private readonly tokenizer: Tokenizer;
  /** The special tokens round every input, and the model's prefix. */
  private readonly before: number[];
  private readonly after: number[];

  private constructor(model: InstalledModel, runtime: Runtime, network: Network, tokenizer: Tokenizer) {
    this.model = model;
    this.runtime = runtime;
    this.network = network;
    this.tokenizer = tokenizer;
    const [bare, framed] = [this.tokenise('a'), tokenizer.encode('a').ids];
    const start = framed.indexOf(bare[0]);
    this.before = [...framed.slice(0, start), ...this.tokenise(model.prefix.trim())];
    this.after = framed.slice(start + bare.length);
  }

  static async load(model: InstalledModel, threads: number): Promise<Encoder> {
    const tokenizer = await loadTokenizer(model);
    const network = await loadNetwork(model, model.networks[0], threads);
    return new Encoder(model, await loadRuntime(), network, tokenizer);
  }

  /** Packed vectors. Only chunks of one length share a batch, so nothing is padded and none affects another. */
  async encode(texts: readonly string[], progress: Progress): Promise<Int8Array[]> {
    const room = this.model.mostTokens - this.before.length - this.after.length;
    const chunks = texts.flatMap((content, text) =>
      chunksOf(content, room, (part) => this.tokenise(part)).map((ids): Chunk => ({
        text,
        ids: [...this.before, ...ids, ...this.after],
      })),
    );
    let done = 0;
    for (const [length, equals] of Map.groupBy(chunks, ({ ids }) => ids.length)) {
      const size = Math.max(1, Math.floor(TOKENS_A_BATCH / length));
      for (let from = 0; from < equals.length; from += size) {
        progress(done / chunks.length);
        done += await this.run(equals.slice(from, from + size));
      }
    }
    const dimensions = chunks[0]?.vector?.length ?? this.model.dimensions;
    const sums = texts.map(() => new Float32Array(dimensions));
    for (const { text, vector } of chunks) vector?.forEach((value, d) => (sums[text][d] += value));
    return sums.map(pack);
  }

  release(): Promise<void> {
    return this.network.release();
  }

  private tokenise(text: string): number[] {
    return text ? this.tokenizer.encode(text, { add_special_tokens: false }).ids : [];
  }

  private async run(batch: Chunk[]): Promise<number> {
    const { length } = batch[0].ids;
    const size = batch.length * length;
    const inputs: Record<string, BigInt64Array> = {
      input_ids: BigInt64Array.from(
        batch.flatMap(({ ids }) => ids),
        BigInt,
      ),
      attention_mask: new BigInt64Array(size).fill(1n),
      token_type_ids: new BigInt64Array(size),
    };
    const feeds = Object.entries(inputs)
      .filter(([name]) => this.network.inputNames.includes(name))
      .map(([name, values]) => [name, new this.runtime.Tensor('int64', values, [batch.length, length])]);
    const name = OUTPUTS.find((each) => this.network.outputNames.includes(each));
    if (!name) throw new Error(`it gives ${this.network.outputNames[0]}, not a vector for each token`);
    const { data, dims } = (await this.network.run(Object.fromEntries(feeds), [name]))[name];
    const [values, dimensions] = [data as Float32Array, dims[2]];
    const pooled = this.model.pooling === 'first' ? 1 : length;
    batch.forEach((chunk, row) => {
      const sum = new Float32Array(dimensions);
      for (let token = 0, at = row * length * dimensions; token < pooled; token++)
        for (let d = 0; d < dimensions; d++) sum[d] += values[at++];
      chunk.vector = normalise(sum);
    });
    return batch.length;
  }
}
