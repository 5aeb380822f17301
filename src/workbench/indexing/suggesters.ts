import { decode } from 'cbor2';
import type { Suggesting } from '../../contract/indexing';
import type { ModelDescription } from '../../contract/models';
import { InputError } from '../../core/errors';
import type { Setting, Suggester } from '../../core/indexing/method';
import { indexingMethod } from '../../core/indexing/methods';
import type { TaskContext } from '../task-context';
import type { Exclusion } from './exclusions';
import { settingFor } from './setting';

export interface OpenSuggester {
  suggest: Suggester;
  setting: Setting;
  /** What an assignment records as its maker. */
  name: string;
}

export function suggesterFor(
  task: TaskContext,
  { vocabulary, model }: Suggesting,
  exclusions: Exclusion[] = [],
): OpenSuggester {
  const setting = settingFor(task, vocabulary, exclusions);
  if (model === null)
    return { suggest: indexingMethod('labels').suggester(null, setting), setting, name: 'label matching' };
  const { models } = task.project;
  const { name, description, vocabulary: own } = models.heading<ModelDescription>(model);
  if (own !== vocabulary) throw new InputError(`The model “${name}” was not trained for that vocabulary.`);
  const suggest = indexingMethod(description.method).suggester(decode(models.learned(model)), setting);
  return { suggest, setting, name: `model ${name}` };
}
