import { decode } from 'cbor2';
import type { Extracting } from '../../contract/extraction';
import type { ModelDescription } from '../../contract/models';
import { InputError } from '../../core/errors';
import { FEWEST_DOCUMENTS, type Collection } from '../../core/keyphrases/collection';
import { learns, type AnyMethod, type Weighted } from '../../core/keyphrases/method';
import { anyMethod } from '../../core/keyphrases/methods';
import type { Text } from '../../core/keyphrases/phrases';
import type { Pretrained } from '../../core/keyphrases/pretrained';
import type { Progress } from '../../core/progress';
import { optionsFor } from '../indexing/method-options';
import { requireVersion } from '../models/versions';
import type { TaskContext } from '../task-context';
import { modelsFor, recordedModels, withGenerator, type Asker, type EmbedderRecord } from './pretrained';

/** Enough for their phrases to fill a model's batches. Generating gains nothing by it, and takes long. */
const NEURAL_TEXTS_AT_ONCE = 8;

/** It may be kept from one task to the next. */
export interface OpenWeigher {
  weigh(texts: Text[], task: Asker, progress: Progress): Promise<Weighted[][]>;
  /** How many texts are best given at a time. */
  atOnce: number;
  notes: string[];
}

export interface Recipe {
  method: AnyMethod;
  options: Record<string, unknown>;
  /** `name` is for messages. */
  model?: { name: string; learned: unknown; embedder?: EmbedderRecord };
}

export const SMALL_COLLECTION = `With fewer than ${FEWEST_DOCUMENTS} documents, passages stand in for documents, and the rarity of English words comes from general language.`;

export function weigherFor(task: TaskContext, using: Extracting, collection: Collection): OpenWeigher {
  const recipe = 'model' in using ? readModel(task, using.model) : untrained(using);
  return openWeigher(recipe, collection, task.stage('Reading the collection'));
}

export function openWeigher(
  { method, options: given, model }: Recipe,
  collection: Collection,
  progress: Progress,
): OpenWeigher {
  const options = method.options.parse(optionsFor(method, given));
  const use = model
    ? model.embedder
      ? 'required'
      : 'unused'
    : (method.neural?.embedding(options) ?? 'unused');
  const making = [collection, options, model ? model.learned : null, progress] as const;
  const plain = use === 'required' ? undefined : method.weigher?.(...making);
  const neural = use === 'unused' ? undefined : method.neural?.weigher(...making);
  if (!plain && !neural) throw new InputError(`The model “${model?.name}” is damaged. Train it again.`);
  const modelsOf = perTask((task, language) =>
    model?.embedder
      ? withGenerator(task, method, options, language, recordedModels(task, model.name, model.embedder))
      : modelsFor(task, method, options, language),
  );
  return {
    atOnce: neural && !method.neural?.generates?.(options) ? NEURAL_TEXTS_AT_ONCE : 1,
    notes: method.usesCollection && collection.isSmall ? [SMALL_COLLECTION] : [],
    async weigh(texts, task, weighing) {
      const weights = new Map<Text, Weighted[]>();
      for (const [language, some] of Map.groupBy(texts, (text) => text.language)) {
        const models = neural && modelsOf(task, language);
        if (neural && models) {
          const found = await neural(some, models, weighing);
          some.forEach((text, i) => weights.set(text, found[i]));
        } else if (plain) for (const text of some) weights.set(text, plain(text));
      }
      return texts.map((text) => weights.get(text) as Weighted[]);
    },
  };
}

type FindModels = (task: Asker, language: string) => Pretrained | null;

/** An embedder remembers phrases, so a task keeps to one for each language. */
function perTask(find: FindModels): FindModels {
  const found = new WeakMap<Asker, Map<string, Pretrained | null>>();
  return (task, language) => {
    const known = found.get(task) ?? new Map<string, Pretrained | null>();
    found.set(task, known);
    if (!known.has(language)) known.set(language, find(task, language));
    return known.get(language) ?? null;
  };
}

/** Weighs the items' texts a few at a time, and keeps only what `take` makes of each. */
export async function weighEach<Item, Taken>(
  { weigh, atOnce }: OpenWeigher,
  items: Item[],
  textOf: (item: Item) => Text,
  take: (weights: Weighted[], text: Text, item: Item) => Taken,
  task: Asker,
  progress: Progress,
): Promise<Taken[]> {
  const taken: Taken[] = [];
  for (let from = 0; from < items.length; from += atOnce) {
    const some = items.slice(from, from + atOnce);
    const weighing: Progress = (done) => progress((from + done * some.length) / items.length);
    weighing(0);
    const texts = some.map(textOf);
    const weights = await weigh(texts, task, weighing);
    some.forEach((item, i) => taken.push(take(weights[i], texts[i], item)));
  }
  return taken;
}

function untrained({ method: id, options }: Exclude<Extracting, { model: number }>): Recipe {
  const method = anyMethod(id);
  if (learns(method))
    throw new InputError(`The method ${id} must be trained first. Train a model, and use that.`);
  return { method, options };
}

function readModel({ project }: TaskContext, model: number): Recipe {
  const { name, description, vocabulary } = project.models.heading<ModelDescription>(model);
  if (vocabulary !== null) throw new InputError(`The model “${name}” suggests subjects, not keyphrases.`);
  const { options, embedder } = description;
  const method = extractionMethodOf(name, description);
  return { method, options, model: { name, embedder, learned: decode(project.models.learned(model)) } };
}

/** The method that can read what a model learned. */
export function extractionMethodOf(name: string, { method: id, version }: ModelDescription): AnyMethod {
  const method = anyMethod(id);
  requireVersion(name, version, method.version);
  return method;
}
