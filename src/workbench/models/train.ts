import { encode } from 'cbor2';
import type { ModelDescription } from '../../contract/models';
import { InputError } from '../../core/errors';
import { indexingMethod } from '../../core/indexing/methods';
import { examplesOf } from '../indexing/examples';
import { optionsFor } from '../indexing/method-options';
import { settingFor } from '../indexing/setting';
import type { TaskContext } from '../task-context';
import type { Parsed } from '../use-case';

export interface TrainedModel {
  description: ModelDescription;
  /** The numbers of the documents. */
  training: number[];
  learned: Uint8Array;
  warnings: string[];
}

export function trainModel(input: Parsed<'models.train'>, task: TaskContext): TrainedModel {
  const method = indexingMethod(input.method);
  if (!method.train) throw new InputError(`${method.name} needs no training.`);
  const options = optionsFor(method, input.options);
  const { examples } = examplesOf(task, input.vocabulary, input.sets);
  const { learned } = method.train(
    examples,
    settingFor(task, input.vocabulary),
    options,
    task.stage('Training'),
  );
  return {
    description: {
      method: method.id,
      version: method.version,
      options,
      trainedAt: new Date().toISOString(),
      sets: input.sets,
      documents: examples.length,
      heldOut: null,
    },
    training: examples.map(({ brief }) => brief.number),
    learned: encode(learned),
    warnings: [],
  };
}
