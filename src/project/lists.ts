import { InputError } from '../core/errors';
import { Store } from './store';

export interface ListHeading {
  id: number;
  kind: 'terms' | 'frequencies';
  name: string;
  entries: number;
}

/** Supplied candidate lists and frequency lists. They never change, so a saved run can rely on them. */
export class Lists extends Store {
  all(): ListHeading[] {
    return this.sql<ListHeading>('SELECT id, kind, name, size AS entries FROM list ORDER BY id').all();
  }

  /** `json` is an array of `entries` entries. */
  add(kind: ListHeading['kind'], name: string, entries: number, json: string): ListHeading {
    const insert = this.sql('INSERT INTO list (kind, name, size, entries) VALUES (?, ?, ?, ?)');
    return { id: Number(insert.run(kind, name, entries, json).lastInsertRowid), kind, name, entries };
  }

  entries<Entry>(id: number, kind: ListHeading['kind']): Entry[] {
    const json = this.sql<string>('SELECT entries FROM list WHERE id = ? AND kind = ?').pluck().get(id, kind);
    if (json === undefined) throw new InputError(`The project has no such list of ${kind}. Choose another.`);
    return JSON.parse(json);
  }
}
