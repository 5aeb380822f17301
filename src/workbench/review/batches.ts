import type { Suggesting } from '../../contract/indexing';
import { ENOUGH_DOCUMENTS, type ModelDescription } from '../../contract/models';
import type { BatchSummary, SheetGroup } from '../../contract/review';
import { InputError } from '../../core/errors';
import type { Project } from '../../project/project';

export function summariseBatch({ batches }: Project, id: number, queue = batches.queue(id)): BatchSummary {
  const { name, corpus, createdAt } = batches.get(id);
  return {
    id,
    name,
    set: { corpus, where: [], batch: id },
    createdAt,
    vocabularies: batches.vocabularies(id),
    documents: queue.numbers.length,
    reviewed: queue.reviewed.filter(Boolean).length,
    waiting: queue.waiting.filter(Boolean).length,
  };
}

export function requireUsable({ vocabularies, models }: Project, wanted: Suggesting[]): void {
  for (const { vocabulary, model } of wanted) {
    const { name } = vocabularies.get(vocabulary);
    if (model !== null && models.heading(model).vocabulary !== vocabulary)
      throw new InputError(`The model “${models.heading(model).name}” was not trained for “${name}”.`);
  }
}

export function describeModel({ models }: Project, model: number | null): SheetGroup['model'] {
  if (model === null) return null;
  const { name, description } = models.heading<ModelDescription>(model);
  return { name, isCalibrated: description.method === 'ranker' && description.documents >= ENOUGH_DOCUMENTS };
}
