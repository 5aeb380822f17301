import { isDeepStrictEqual } from 'node:util';
import type { ModelDescription, modelInputs, ModelSummary } from '../../contract/models';
import type { UseCase, UseCases } from '../use-case';

const train: UseCase<'models.train'> = async (input, { analyses, pool, project }, job) => {
  await analyses.bringUpToDate(job);
  const { description, training, learned, warnings } = await pool.run('trainModel', input, job);
  const { name, vocabulary } = input;
  const id = project.models.save({ name, vocabulary, description }, training, learned);
  return { model: { id, name, vocabulary, ...description }, warnings };
};

export const MODEL_USE_CASES: UseCases<keyof typeof modelInputs> = {
  'models.list': (_, { project }) =>
    project.models
      .all<ModelDescription>()
      .map(({ description, ...model }) => ({ ...model, ...description }) as ModelSummary),
  'models.train': train,
  'models.retrain': ({ model, sets: given }, services, job) => {
    const { name, vocabulary, description } = services.project.models.heading<ModelDescription>(model);
    const { method, options, sets: own } = description;
    const sets = [...own, ...given.filter((set) => !own.some((other) => isDeepStrictEqual(set, other)))];
    return train({ name, vocabulary: vocabulary as number, method, options, sets }, services, job);
  },
};
