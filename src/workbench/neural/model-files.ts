import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { NeuralKind } from '../../contract/neural';
import { InputError } from '../../core/errors';
import { shortName, type Traits } from './catalogue';
import { readModelJson } from './runtime';
import type { Source } from './source';

const REQUIRED = ['config.json', 'tokenizer.json', 'tokenizer_config.json'];
const OPTIONAL = [
  '1_Pooling/config.json',
  'sentence_bert_config.json',
  'modules.json',
  'generation_config.json',
];

/** Each network by its possible names. None is quantised, since its results would then depend on its batch. */
const NETWORKS: Record<NeuralKind, string[][]> = {
  generation: [['encoder_model.onnx'], ['decoder_model_merged.onnx']],
  embedding: [['model.onnx']],
};
const MOST_TOKENS = 512;

export interface ModelFiles {
  kind: NeuralKind;
  networks: string[];
  /** The small ones first. */
  paths: string[];
}

/** Picks out the files that Headword needs, or says which is missing. */
export function chooseFiles(source: Source): ModelFiles {
  const has = (path: string): boolean => source.bytesOf(path) !== undefined;
  const find = (names: string[]): string | undefined =>
    names.flatMap((name) => [`onnx/${name}`, name]).find(has);
  const kind = find(NETWORKS.generation[0]) ? 'generation' : 'embedding';
  const missing = REQUIRED.filter((path) => !has(path));
  if (missing.length === REQUIRED.length)
    throw new InputError(
      `${source.description} holds no model. A model’s folder has config.json and tokenizer.json in it.`,
    );
  if (missing.length > 0) throw new InputError(`${source.description} lacks ${missing.join(' and ')}.`);
  const networks = NETWORKS[kind].map((names) => {
    const path = find(names);
    if (path) return path;
    throw new InputError(
      `${source.description} lacks onnx/${names[0]}. Headword needs a model’s weights in ONNX format, at full precision.`,
    );
  });
  const weights = networks.flatMap((path) => [`${path}_data`, `${path}.data`]).filter(has);
  return { kind, networks, paths: [...REQUIRED, ...OPTIONAL.filter(has), ...networks, ...weights] };
}

/** What the model's own settings say of it. */
export async function readTraits(folder: string, { name, description }: Source): Promise<Traits> {
  const read = async <Content>(path: string): Promise<Partial<Content>> => {
    try {
      return existsSync(join(folder, path)) ? { ...(await readModelJson<Content>(folder, path)) } : {};
    } catch {
      throw new InputError(`${description} has a damaged or incomplete ${path}.`);
    }
  };
  await read('tokenizer.json');
  const modules = Object.values(await read<Record<string, { type?: string }>>('modules.json'));
  if (modules.some((module) => module?.type?.endsWith('.Dense')))
    throw new InputError(
      `${description} has a further layer outside its ONNX file, which Headword cannot run.`,
    );
  const pooling = await read<Record<string, unknown>>('1_Pooling/config.json');
  const modes = [
    pooling.pooling_mode ?? Object.keys(pooling).filter((key) => /^pooling_mode_/.test(key) && pooling[key]),
  ]
    .flat()
    .map((mode) => String(mode).replace('pooling_mode_', ''));
  const mode = modes.join(' and ') || (/^bge-/.test(shortName(name)) ? 'cls' : 'mean');
  if (!/^(cls|cls_token|mean|mean_tokens)$/.test(mode))
    throw new InputError(`${description} pools its tokens by ${mode}, which Headword cannot do.`);
  const limits = [
    (await read<{ max_seq_length: number }>('sentence_bert_config.json')).max_seq_length,
    (await read<{ model_max_length: number }>('tokenizer_config.json')).model_max_length,
    (await read<{ max_position_embeddings: number }>('config.json')).max_position_embeddings,
  ];
  return {
    languages: [],
    licence: '',
    pooling: mode.startsWith('cls') ? 'first' : 'mean',
    // The E5 models were trained with this before any text that is compared with its like.
    prefix: /(^|-)e5-/.test(shortName(name)) ? 'query: ' : '',
    mostTokens: Math.min(
      MOST_TOKENS,
      ...limits.filter((limit) => Number.isInteger(limit) && Number(limit) >= 16).map(Number),
    ),
  };
}
