import { InputError } from '../core/errors';
import { Store } from './store';

export interface Batch {
  id: number;
  name: string;
  corpus: string;
  /** ISO 8601. */
  createdAt: string;
  /** The document that was last at the desk. */
  current: number | null;
}

export interface BatchVocabulary {
  vocabulary: number;
  model: number | null;
}

export interface QueuedDocument {
  number: number;
  /** In every vocabulary of the batch. */
  isReviewed: boolean;
  /** Its suggestions are still to be made. */
  isWaiting: boolean;
}

const SELECT = `SELECT batch.id, batch.name, corpus.name AS corpus, created_at AS createdAt, current
  FROM batch JOIN corpus ON corpus.id = corpus WHERE batch.name NOTNULL AND corpus.name NOTNULL`;

/** Queues of documents to review. A deleted document or corpus is left out for as long as it stays deleted. */
export class Batches extends Store {
  /** Newest first. */
  all(): Batch[] {
    return this.sql<Batch>(`${SELECT} ORDER BY batch.id DESC`).all();
  }

  get(id: number): Batch {
    const batch = this.sql<Batch>(`${SELECT} AND batch.id = ?`).get(id);
    if (!batch) throw new InputError('That batch is no longer in the project.');
    return batch;
  }

  vocabularies(id: number): BatchVocabulary[] {
    const query = 'SELECT vocabulary, model FROM batch_vocabulary WHERE batch = ? ORDER BY rowid';
    return this.sql<BatchVocabulary>(query).all(id);
  }

  /** Also of a deleted batch, since a model may have been trained on it. */
  members(id: number): number[] {
    return this.sql<number>('SELECT document FROM batch_document WHERE batch = ?').pluck().all(id);
  }

  /** In the order of import. */
  queue(id: number): QueuedDocument[] {
    return this.sql<[number, number, number]>(
      `SELECT number, is_waiting, NOT EXISTS (
         SELECT 1 FROM batch_vocabulary AS used WHERE batch = $id
         AND NOT EXISTS (SELECT 1 FROM reviewed WHERE document = number AND vocabulary = used.vocabulary))
       FROM batch_document CROSS JOIN document ON number = document
       WHERE batch = $id AND corpus = (SELECT corpus FROM batch WHERE id = $id) ORDER BY document`,
    )
      .raw()
      .all({ id })
      .map(([number, waiting, reviewed]) => ({
        number,
        isWaiting: waiting === 1,
        isReviewed: reviewed === 1,
      }));
  }
}
