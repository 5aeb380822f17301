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
  /** Absent for yes. */
  embeddings?: boolean;
}

export interface QueuedDocument {
  number: number;
  /** In every vocabulary of the batch. */
  isReviewed: boolean;
  /** Its suggestions are still to be made. */
  isWaiting: boolean;
}

/** The same for a whole batch, as 1 or 0. */
export interface Queue {
  numbers: Int32Array;
  reviewed: Uint8Array;
  waiting: Uint8Array;
}

const SELECT = `SELECT batch.id, batch.name, corpus.name AS corpus, created_at AS createdAt, current
  FROM batch JOIN corpus ON corpus.id = corpus WHERE batch.name NOTNULL AND corpus.name NOTNULL`;

const QUEUE = `SELECT number, is_waiting, coalesce((
    SELECT min(EXISTS (SELECT 1 FROM reviewed WHERE document = number AND vocabulary = used.vocabulary))
    FROM batch_vocabulary AS used WHERE batch = $id), 0) AS is_reviewed
  FROM batch_document CROSS JOIN document ON number = document
  WHERE batch = $id AND corpus = (SELECT corpus FROM batch WHERE id = $id)`;

type QueueRow = [number: number, isWaiting: number, isReviewed: number];

const fromRow = ([number, waiting, reviewed]: QueueRow): QueuedDocument => ({
  number,
  isWaiting: waiting === 1,
  isReviewed: reviewed === 1,
});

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
    const query = 'SELECT vocabulary, model, embeddings FROM batch_vocabulary WHERE batch = ? ORDER BY rowid';
    return this.sql<{ vocabulary: number; model: number | null; embeddings: number }>(query)
      .all(id)
      .map(({ embeddings, ...used }) => (embeddings ? used : { ...used, embeddings: false }));
  }

  /** Also of a deleted batch, since a model may have been trained on it. */
  members(id: number): number[] {
    return this.sql<number>('SELECT document FROM batch_document WHERE batch = ?').pluck().all(id);
  }

  /** In the order of import. */
  queue(id: number): Queue {
    const query = `SELECT json_group_array(number), json_group_array(is_waiting), json_group_array(is_reviewed)
                   FROM (${QUEUE} ORDER BY document)`;
    const [columns] = this.sql<string[]>(query).raw().all({ id });
    const [numbers, waiting, reviewed] = columns.map((json) => JSON.parse(json) as number[]);
    return {
      numbers: new Int32Array(numbers),
      waiting: new Uint8Array(waiting),
      reviewed: new Uint8Array(reviewed),
    };
  }

  queued(id: number, document: number): QueuedDocument | undefined {
    const row = this.sql<QueueRow>(`${QUEUE} AND document = $document`).raw().get({ id, document });
    return row && fromRow(row);
  }

  /** From this document on or, if none of those waits, from the start. */
  nextWaiting(id: number, from: number, limit: number): number[] {
    const query = this.sql<number>(
      `${QUEUE} AND is_waiting AND document >= $from ORDER BY document LIMIT $limit`,
    );
    const ahead = query.pluck().all({ id, limit, from });
    return ahead.length > 0 ? ahead : query.all({ id, limit, from: 0 });
  }

  add(name: string, corpus: number, documents: number[]): number {
    this.requireFree(name);
    const insert = this.sql('INSERT INTO batch (name, corpus, created_at) VALUES (?, ?, ?)');
    const id = Number(insert.run(name, corpus, new Date().toISOString()).lastInsertRowid);
    this.sql('INSERT INTO batch_document SELECT ?, value, 1 FROM json_each(?)').run(
      id,
      JSON.stringify(documents),
    );
    return id;
  }

  /** The documents that are not yet reviewed then wait for new suggestions. */
  use(id: number, vocabularies: BatchVocabulary[]): void {
    this.get(id);
    this.sql('DELETE FROM batch_vocabulary WHERE batch = ?').run(id);
    for (const { vocabulary, model, embeddings = true } of vocabularies)
      this.sql('INSERT INTO batch_vocabulary VALUES (?, ?, ?, ?)').run(
        id,
        vocabulary,
        model,
        Number(embeddings),
      );
    this.sql(
      `UPDATE batch_document SET is_waiting = 1
       WHERE batch = $id AND document IN (SELECT number FROM (${QUEUE}) WHERE NOT is_waiting AND NOT is_reviewed)`,
    ).run({ id });
  }

  setWaiting(id: number, document: number, isWaiting: boolean): void {
    const query = 'UPDATE batch_document SET is_waiting = ? WHERE batch = ? AND document = ?';
    this.sql(query).run(Number(isWaiting), id, document);
  }

  visit(id: number, document: number): void {
    this.sql('UPDATE batch SET current = ? WHERE id = ?').run(document, id);
  }

  rename(id: number, name: string): void {
    this.get(id);
    this.requireFree(name, id);
    this.sql('UPDATE batch SET name = ? WHERE id = ?').run(name, id);
  }

  /** Its suggestions go with it, apart from those that another batch shows. */
  delete(id: number): void {
    this.sql(
      `DELETE FROM suggestion WHERE (document, vocabulary) IN (
         SELECT document, vocabulary FROM batch_document JOIN batch_vocabulary USING (batch) WHERE batch = $id EXCEPT
         SELECT document, vocabulary FROM batch_document JOIN batch_vocabulary USING (batch) WHERE batch != $id)`,
    ).run({ id });
    this.sql('DELETE FROM batch_vocabulary WHERE batch = ?').run(id);
    this.sql('UPDATE batch SET name = NULL WHERE id = ?').run(id);
  }

  private requireFree(name: string, own?: number): void {
    if (this.all().some((other) => other.id !== own && other.name.toLowerCase() === name.toLowerCase()))
      throw new InputError(`There is a batch named “${name}” already. Choose another name.`);
  }
}
