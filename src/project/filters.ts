import { InputError } from '../core/errors';
import { Store } from './store';

export interface StoredFilter {
  id: number;
  name: string;
  where: { field: string; value: string }[];
  search: string;
}

/** A corpus's saved filters. Each keeps its conditions and search, and not the documents that met them. */
export class Filters extends Store {
  of(corpus: number): StoredFilter[] {
    return this.sql<Omit<StoredFilter, 'where'> & { conditions: string }>(
      'SELECT id, name, conditions, search FROM saved_filter WHERE corpus = ? ORDER BY name',
    )
      .all(corpus)
      .map(({ conditions, ...filter }) => ({ ...filter, where: JSON.parse(conditions) }));
  }

  /** Replaces a filter of the same name. */
  save(corpus: number, { name, where, search }: Omit<StoredFilter, 'id'>): void {
    this.sql(
      'INSERT OR REPLACE INTO saved_filter (corpus, name, conditions, search) VALUES (?, ?, ?, ?)',
    ).run(...[corpus, name, JSON.stringify(where), search]);
  }

  rename(id: number, name: string): void {
    if (!this.sql('SELECT 1 FROM saved_filter WHERE id = ?').get(id))
      throw new InputError('That filter is no longer in the project.');
    if (this.sql('UPDATE OR IGNORE saved_filter SET name = ? WHERE id = ?').run(name, id).changes === 0)
      throw new InputError(`The corpus already has a filter named “${name}”. Choose another name.`);
  }

  delete(id: number): void {
    this.sql('DELETE FROM saved_filter WHERE id = ?').run(id);
  }
}
