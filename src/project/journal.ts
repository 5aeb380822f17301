import { InputError } from '../core/errors';
import type { PageRange } from './graphs';
import { Store } from './store';

export interface Entry {
  id: number;
  at: string;
  description: string;
  focus: string | null;
  undone: boolean;
}

/** What a command did to one store, with enough to do it again or to reverse it. */
export type Step =
  | ({ store: 'graph' } & PageRange)
  | { store: 'record'; kind: string; key: string; before: unknown; after: unknown };

type Row = Omit<Entry, 'undone'> & { undone: number };

const SELECT = 'SELECT id, at, description, focus, undone FROM journal';
const fromRow = (row: Row): Entry => ({ ...row, undone: row.undone === 1 });

/** A person's commands. Each vocabulary has its own line of them, so undo never reaches one that is out of sight. */
export class Journal extends Store {
  /** What could be redone is dropped. `perform` gets the entry's id. */
  record(
    vocabulary: number,
    description: string,
    focus: string | null,
    perform: (entry: number) => Step[],
  ): Entry {
    this.sql('DELETE FROM journal WHERE vocabulary = ? AND undone = 1').run(vocabulary);
    const at = new Date().toISOString();
    const id = Number(
      this.sql(
        "INSERT INTO journal (vocabulary, at, description, focus, undone, steps) VALUES (?, ?, ?, ?, 0, '[]')",
      ).run(vocabulary, at, description, focus).lastInsertRowid,
    );
    this.sql('UPDATE journal SET steps = ? WHERE id = ?').run(JSON.stringify(perform(id)), id);
    return { id, at, description, focus, undone: false };
  }

  toUndo(vocabulary: number): Entry | null {
    return this.first(`${SELECT} WHERE vocabulary = ? AND undone = 0 ORDER BY id DESC LIMIT 1`, vocabulary);
  }

  toRedo(vocabulary: number): Entry | null {
    return this.first(`${SELECT} WHERE vocabulary = ? AND undone = 1 ORDER BY id LIMIT 1`, vocabulary);
  }

  get(id: number): Entry | null {
    return this.first(`${SELECT} WHERE id = ?`, id);
  }

  steps(vocabulary: number, id: number): Step[] {
    const json = this.sql<string>('SELECT steps FROM journal WHERE vocabulary = ? AND id = ?')
      .pluck()
      .get(vocabulary, id);
    if (json === undefined) throw new InputError('That change is no longer in the history.');
    return JSON.parse(json);
  }

  mark(id: number, undone: boolean): void {
    this.sql('UPDATE journal SET undone = ? WHERE id = ?').run(Number(undone), id);
  }

  /** Newest first. */
  page(vocabulary: number, offset: number, limit: number): { total: number; rows: Entry[] } {
    return {
      total:
        this.sql<number>('SELECT count(*) FROM journal WHERE vocabulary = ?').pluck().get(vocabulary) ?? 0,
      rows: this.sql<Row>(`${SELECT} WHERE vocabulary = ? ORDER BY undone DESC, id DESC LIMIT ? OFFSET ?`)
        .all(vocabulary, limit, offset)
        .map(fromRow),
    };
  }

  private first(query: string, key: number): Entry | null {
    const row = this.sql<Row>(query).get(key);
    return row ? fromRow(row) : null;
  }
}
