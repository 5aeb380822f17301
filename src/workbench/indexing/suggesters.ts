import { decode } from 'cbor2';
import type { Exclusion } from '../../contract/concept-usage';
import { makerName, type Suggesting } from '../../contract/indexing';
import type { ModelDescription } from '../../contract/models';
import { InputError } from '../../core/errors';
import type { IndexingMethod, Setting, Suggester } from '../../core/indexing/method';
import { indexingMethod } from '../../core/indexing/methods';
import { requireVersion } from '../models/versions';
import type { TaskContext } from '../task-context';
import { installedComparers, NO_COMPARERS, recordedComparers, type Comparers } from './meaning';
import { settingFor } from './setting';

export interface OpenSuggester {
  suggest: Suggester;
  setting: Setting;
  /** What must read a document before `suggest` gets it. */
  comparers: Comparers;
  /** What an assignment records as its maker. */
  name: string;
}

const MOST_HELD = 3;
const held = new Map<string, { learned: unknown; suggesters: WeakMap<Setting, Suggester> }>();

/** The method that can read what a model learned. */
export function methodOf(name: string, { method: id, version }: ModelDescription): IndexingMethod {
  const method = indexingMethod(id);
  requireVersion(name, version, method.version);
  return method;
}

export function comparersOf(task: TaskContext, { model, embeddings = true }: Suggesting): Comparers {
  if (model === null) return embeddings ? installedComparers(task) : NO_COMPARERS;
  const { name, description } = task.project.models.heading<ModelDescription>(model);
  if (description.embedder && !embeddings)
    throw new InputError(
      `The model “${name}” was trained with embeddings, and needs them. Train another without.`,
    );
  return recordedComparers(task, name, description.embedder);
}

export function suggesterFor(
  task: TaskContext,
  suggesting: Suggesting,
  exclusions: Exclusion[] = [],
): OpenSuggester {
  return suggesterIn(task, suggesting, settingFor(task, suggesting.vocabulary, exclusions));
}

export function suggesterIn(task: TaskContext, suggesting: Suggesting, setting: Setting): OpenSuggester {
  const { vocabulary, model } = suggesting;
  const comparers = comparersOf(task, suggesting);
  if (model === null) {
    return {
      suggest: indexingMethod('labels').suggester(null, setting),
      setting,
      comparers,
      name: makerName(null),
    };
  }
  const { models } = task.project;
  const { name, description, vocabulary: own } = models.heading<ModelDescription>(model);
  if (own !== vocabulary) throw new InputError(`The model “${name}” was not trained for that vocabulary.`);
  const method = methodOf(name, description);

  const key = `${model} ${description.trainedAt}`;
  const kept = held.get(key) ?? { learned: decode(models.learned(model)), suggesters: new WeakMap() };
  held.delete(key);
  held.set(key, kept);
  for (const oldest of held.keys()) if (held.size > MOST_HELD) held.delete(oldest);
  const suggest = kept.suggesters.get(setting) ?? method.suggester(kept.learned, setting);
  kept.suggesters.set(setting, suggest);
  return { suggest, setting, comparers, name: makerName(name) };
}
