import { InputError } from '../core/errors';
import { Store } from './store';

type Part = 'heading' | 'result' | 'documents';

/** Evaluations, each kept as it came out. What their parts hold is the workbench's business. */
export class Evaluations extends Store {
  /** Newest first. */
  headings<Heading>(): (Heading & { id: number })[] {
    return this.sql<{ id: number; heading: string }>('SELECT id, heading FROM evaluation ORDER BY id DESC')
      .all()
      .map(({ id, heading }) => ({ id, ...JSON.parse(heading) }));
  }

  add(parts: Record<Part, unknown>): number {
    const json = [parts.heading, parts.result, parts.documents].map((part) => JSON.stringify(part));
    const insert = this.sql('INSERT INTO evaluation (heading, result, documents) VALUES (?, ?, ?)');
    return Number(insert.run(...json).lastInsertRowid);
  }

  read<Value>(id: number, part: Part): Value {
    const json = this.sql<string>(`SELECT ${part} FROM evaluation WHERE id = ?`).pluck().get(id);
    if (json === undefined) throw new InputError('That evaluation is no longer in the project.');
    return JSON.parse(json);
  }

  delete(id: number): void {
    this.sql('DELETE FROM evaluation WHERE id = ?').run(id);
  }

  /** Those who have finished reviewing a document, and whose work can therefore be compared. */
  reviewers(vocabulary: number): string[] {
    return this.sql<string>('SELECT DISTINCT reviewed_by FROM reviewed WHERE vocabulary = ? ORDER BY 1')
      .pluck()
      .all(vocabulary);
  }
}
