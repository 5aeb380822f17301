import type { Tokenizer } from '@huggingface/tokenizers';
import type { Tensor } from 'onnxruntime-node';
import type { Answer, Question } from '../../core/meaning/generator';
import { highest } from '../../core/meaning/vectors';
import type { Progress } from '../../core/progress';
import {
  loadNetwork,
  loadRuntime,
  loadTokenizer,
  readModelJson,
  type Network,
  type Runtime,
} from './runtime';
import type { InstalledModel } from './store';

interface Config {
  model_type: string;
  num_heads: number;
  d_kv: number;
  decoder_start_token_id: number;
  eos_token_id: number;
}

interface Parts {
  config: Config;
  runtime: Runtime;
  tokenizer: Tokenizer;
  encoder: Network;
  decoder: Network;
  mostTokens: number;
}

type Feeds = Record<string, Tensor>;

interface Draft {
  ids: number[];
  logChance: number;
  /** Its row in the last step's batch. */
  row: number;
}

const PAST = 'past_key_values';
/** Tokens this far below the likeliest add nothing to the sum of chances. */
const NEGLIGIBLE = 16;

/** Runs a model of the T5 family on this thread. */
export class Decoder {
  private readonly parts: Parts;

  private constructor(parts: Parts) {
    this.parts = parts;
  }

  static async load(model: InstalledModel, threads: number): Promise<Decoder> {
    const config = await readModelJson<Config>(model.folder, 'config.json');
    if (!/^m?t5$/.test(config.model_type))
      throw new Error(`it is of the family ${config.model_type}, not T5`);
    return new Decoder({
      config,
      runtime: await loadRuntime(),
      tokenizer: await loadTokenizer(model),
      encoder: await loadNetwork(model, model.networks[0], threads),
      decoder: await loadNetwork(model, model.networks[1], threads),
      mostTokens: model.mostTokens,
    });
  }

  /** The answers grow side by side. Each step computes one token of each, from the keys and values of those before. */
  async answer(question: Question, progress: Progress): Promise<Answer[]> {
    const { config, decoder, tokenizer } = this.parts;
    const source = await this.encode(question);
    let output = await decoder.run({
      ...source,
      ...this.emptyCache(),
      ...this.step([config.decoder_start_token_id], false),
    });
    let drafts = likeliest(output.logits, 0, question.answers).map(({ id, logChance }): Draft => ({
      ids: [id],
      logChance,
      row: 0,
    }));
    // What concerns the question is the same for every answer, so it is copied out once.
    const shared = this.rows({ ...source, ...cacheIn(output, 'encoder') }, drafts);
    const all = drafts;
    const isEnded = ({ ids }: Draft): boolean => ids.at(-1) === config.eos_token_id;
    for (let length = 1; length <= question.mostTokens; length++) {
      progress(length / question.mostTokens);
      drafts = drafts.filter((draft) => !isEnded(draft));
      if (drafts.length === 0) break;
      output = await decoder.run({
        ...this.firstRows(shared, drafts.length),
        ...this.rows(cacheIn(output, 'decoder'), drafts),
        ...this.step(
          drafts.map(({ ids }) => ids[length - 1]),
          true,
        ),
      });
      for (const [row, draft] of drafts.entries()) {
        const [{ id, logChance }] = likeliest(output.logits, row, 1);
        draft.ids.push(id);
        draft.logChance += logChance;
        draft.row = row;
      }
    }
    return all.filter(isEnded).map(({ ids, logChance }) => ({
      text: tokenizer.decode(ids, { skip_special_tokens: true }),
      logChance,
    }));
  }

  async release(): Promise<void> {
    await this.parts.encoder.release();
    await this.parts.decoder.release();
  }

  private async encode({ instruction, text }: Question): Promise<Feeds> {
    const { tokenizer, encoder, mostTokens, config } = this.parts;
    const { ids } = tokenizer.encode(`${instruction} ${text}`, { add_special_tokens: false });
    const input = [...ids.slice(0, mostTokens - 1), config.eos_token_id];
    const mask = this.integers(
      input.map(() => 1),
      1,
    );
    const output = await encoder.run({ input_ids: this.integers(input, 1), attention_mask: mask });
    return { encoder_hidden_states: output.last_hidden_state, encoder_attention_mask: mask };
  }

  private integers(values: number[], rows: number): Tensor {
    const data = BigInt64Array.from(values, BigInt);
    return new this.parts.runtime.Tensor('int64', data, [rows, values.length / rows]);
  }

  private step(ids: number[], hasCache: boolean): Feeds {
    return {
      input_ids: this.integers(ids, ids.length),
      use_cache_branch: new this.parts.runtime.Tensor('bool', [hasCache], [1]),
    };
  }

  private emptyCache(): Feeds {
    const { runtime, decoder, config } = this.parts;
    const empty = new runtime.Tensor('float32', new Float32Array(), [1, config.num_heads, 0, config.d_kv]);
    const names = decoder.inputNames.filter((name) => name.startsWith(PAST));
    return Object.fromEntries(names.map((name) => [name, empty]));
  }

  /** Of each tensor, the row of each draft. */
  private rows(feeds: Feeds, drafts: Draft[]): Feeds {
    return this.reshaped(feeds, drafts.length, (data, size) => {
      const chosen = new (data.constructor as Float32ArrayConstructor)(drafts.length * size);
      drafts.forEach(({ row }, i) => chosen.set(data.subarray(row * size, (row + 1) * size), i * size));
      return chosen;
    });
  }

  private firstRows(feeds: Feeds, count: number): Feeds {
    return this.reshaped(feeds, count, (data, size) => data.subarray(0, count * size));
  }

  private reshaped(
    feeds: Feeds,
    count: number,
    take: (data: Float32Array, size: number) => Float32Array,
  ): Feeds {
    const entries = Object.entries(feeds).map(([name, { type, data, dims }]) => {
      const values = take(data as Float32Array, data.length / dims[0]);
      return [name, new this.parts.runtime.Tensor(type, values, [count, ...dims.slice(1)])];
    });
    return Object.fromEntries(entries);
  }
}

/** The keys and values that a step gave, under the names that the next one takes them by. */
function cacheIn(output: Feeds, side: 'encoder' | 'decoder'): Feeds {
  const entries = Object.entries(output).filter(([name]) => name.includes(`.${side}.`));
  return Object.fromEntries(entries.map(([name, tensor]) => [name.replace('present', PAST), tensor]));
}

function likeliest({ data, dims }: Tensor, row: number, count: number): { id: number; logChance: number }[] {
  const logits = (data as Float32Array).subarray(row * dims[2], (row + 1) * dims[2]);
  const best = highest(logits, count);
  const top = best[0].similarity;
  let sum = 0;
  for (let id = 0; id < logits.length; id++)
    if (logits[id] > top - NEGLIGIBLE) sum += Math.exp(logits[id] - top);
  return best.map(({ index, similarity }) => ({ id: index, logChance: similarity - top - Math.log(sum) }));
}
