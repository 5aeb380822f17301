import type { ModelDescription } from '../../contract/models';
import type { NeuralKind } from '../../contract/neural';
import { InputError } from '../../core/errors';
import type { AnyMethod } from '../../core/keyphrases/method';
import type { Pretrained } from '../../core/keyphrases/pretrained';
import { embedderFor, requireEmbedder } from '../neural/embedder';
import { requireGenerator } from '../neural/generator';
import { installedModels } from '../neural/store';
import type { TaskContext } from '../task-context';

export type Asker = Pick<TaskContext, 'ask'>;
export type EmbedderRecord = NonNullable<ModelDescription['embedder']>;
type Options = { maxWords: number };

/** Null where the method is to work without them. */
export function modelsFor(
  task: Asker,
  method: AnyMethod,
  options: Options,
  language: string,
): Pretrained | null {
  const use = method.neural?.embedding(options) ?? 'unused';
  if (use === 'unused') return null;
  const embedder = (use === 'required' ? requireEmbedder : embedderFor)(task, { language });
  return embedder && withGenerator(task, method, options, language, { embedder });
}

/** Vectors of any other model, or of another edition of this one, would mean nothing to what was learned. */
export function recordedModels(task: Asker, modelName: string, record: EmbedderRecord): Pretrained {
  const installed = installedModels();
  const same = installed.find(({ fingerprint }) => fingerprint === record.fingerprint);
  if (same) return { embedder: requireEmbedder(task, { model: same.name }) };
  const trainedWith = `The model “${modelName}” was trained with “${record.name}”`;
  throw new InputError(
    installed.some(({ name }) => name === record.name)
      ? `${trainedWith}, whose files have since changed. Train it again.`
      : `${trainedWith}, which is not installed. Train it again, or get that on the Downloads screen, or with: headword models install ${record.name}`,
  );
}

/** Adds the generation model where the method needs one. */
export const withGenerator = (
  task: Asker,
  { neural }: AnyMethod,
  options: Options,
  language: string,
  models: Pretrained,
): Pretrained =>
  neural?.generates?.(options) ? { ...models, generator: requireGenerator(task, { language }) } : models;

/** The kinds of model that the method cannot do without, with its default options, and that are not installed. */
export function modelsLacking({ neural, options }: AnyMethod): NeuralKind[] {
  if (!neural) return [];
  const defaults = options.parse({});
  const needed: NeuralKind[] = neural.embedding(defaults) === 'required' ? ['embedding'] : [];
  if (neural.generates?.(defaults)) needed.push('generation');
  return needed.filter((kind) => !installedModels().some((model) => model.kind === kind));
}
