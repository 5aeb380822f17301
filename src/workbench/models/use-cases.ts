import type { ModelDescription, modelInputs, ModelSummary } from '../../contract/models';
import type { UseCases } from '../use-case';

export const MODEL_USE_CASES: UseCases<keyof typeof modelInputs> = {
  'models.list': (_, { project }) =>
    project.models
      .all<ModelDescription>()
      .map(({ description, ...model }) => ({ ...model, ...description }) as ModelSummary),
  'models.train': async (input, { analyses, pool, project }, job) => {
    await analyses.bringUpToDate(job);
    const { description, training, learned, warnings } = await pool.run('trainModel', input, job);
    const { name, vocabulary } = input;
    const id = project.models.save({ name, vocabulary, description }, training, learned);
    return { model: { id, name, vocabulary, ...description }, warnings };
  },
};
