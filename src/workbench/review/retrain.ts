import type { JobOptions } from '../../contract/jobs';
import { modelInputs } from '../../contract/models';
import type { Retraining } from '../../contract/review';
import type { Project } from '../../project/project';
import { toFailure } from '../failures';
import { MODEL_USE_CASES } from '../models/use-cases';
import type { Services } from '../services';
import { summariseBatch } from './batches';

/** A vocabulary that cannot be trained for yet does not hold back the others. */
export async function retrainBatch(
  services: Services,
  batch: number,
  job: JobOptions,
): Promise<Retraining[]> {
  const { project } = services;
  const { set, vocabularies } = summariseBatch(project, batch);
  const outcomes: Retraining[] = [];
  for (const { vocabulary, model: old, embeddings } of vocabularies) {
    const about = project.vocabularies.get(vocabulary).name;
    // The corpus's records and its other batches have subjects to learn from too.
    const first = modelInputs['models.train'].parse({
      name: freeName(project, `${about} from ${set.corpus}`.slice(0, 190)),
      vocabulary,
      sets: [{ corpus: set.corpus }],
      options: { embeddings },
    });
    try {
      const { model, warnings } = await (old === null
        ? MODEL_USE_CASES['models.train'](first, services, job)
        : MODEL_USE_CASES['models.retrain']({ model: old, sets: [set] }, services, job));
      const used = project.batches
        .vocabularies(batch)
        .map((each) => (each.vocabulary === vocabulary ? { vocabulary, model: model.id } : each));
      project.transaction(() => project.batches.use(batch, used));
      outcomes.push({
        vocabulary: about,
        model: { name: model.name, documents: model.documents },
        notes: warnings,
      });
    } catch (error) {
      const { kind, message } = toFailure(error);
      if (kind !== 'input') throw error;
      outcomes.push({ vocabulary: about, model: null, notes: [message] });
    }
  }
  return outcomes;
}

/** Training would replace a model of the same name. */
function freeName({ models }: Project, wanted: string): string {
  let name = wanted;
  for (let number = 2; models.idOf(name) !== undefined; number++) name = `${wanted} ${number}`;
  return name;
}
