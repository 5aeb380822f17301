import type { BatchSummary } from '../../contract/review';
import type { Batch } from '../../project/batches';
import type { Project } from '../../project/project';

export function summariseBatch({ batches }: Project, { id, name, corpus, createdAt }: Batch): BatchSummary {
  const queue = batches.queue(id);
  return {
    id,
    name,
    set: { corpus, where: [], batch: id },
    createdAt,
    vocabularies: batches.vocabularies(id),
    documents: queue.length,
    reviewed: queue.filter(({ isReviewed }) => isReviewed).length,
    waiting: queue.filter(({ isWaiting }) => isWaiting).length,
  };
}
