import { InputError } from '../core/errors';
import { Store } from './store';

export interface VocabularySettings {
  name: string;
  /** What new URIs start with. */
  namespace: string;
  language: string;
  /** What the imported file was read with, so that its next edition gives the same URIs and tags. */
  reading: { base: string; language?: string };
  prefixes: Record<string, string>;
}

export interface Vocabulary extends VocabularySettings {
  id: number;
  /** ISO 8601. */
  createdAt: string;
}

type Row = Omit<Vocabulary, 'reading' | 'prefixes'> & { reading: string; prefixes: string };

const COLUMNS = 'id, name, namespace, language, reading, prefixes, created_at AS createdAt';
const fromRow = (row: Row): Vocabulary => ({
  ...row,
  reading: JSON.parse(row.reading),
  prefixes: JSON.parse(row.prefixes),
});

export class Vocabularies extends Store {
  all(): Vocabulary[] {
    return this.sql<Row>(`SELECT ${COLUMNS} FROM vocabulary ORDER BY name`).all().map(fromRow);
  }

  get(id: number): Vocabulary {
    const row = this.sql<Row>(`SELECT ${COLUMNS} FROM vocabulary WHERE id = ?`).get(id);
    if (!row) throw new InputError('That vocabulary is no longer in the project.');
    return fromRow(row);
  }

  requireFree(name: string, except: number = 0): void {
    if (this.sql('SELECT 1 FROM vocabulary WHERE name = ? AND id <> ?').get(name, except))
      throw new InputError(`The project already has a vocabulary named “${name}”. Choose another name.`);
  }

  add({ name, namespace, language, reading, prefixes }: VocabularySettings): Vocabulary {
    this.requireFree(name);
    const { lastInsertRowid } = this.sql(
      'INSERT INTO vocabulary (name, namespace, language, reading, prefixes, created_at) VALUES (?, ?, ?, ?, ?, ?)',
    ).run(
      name,
      namespace,
      language,
      JSON.stringify(reading),
      JSON.stringify(prefixes),
      new Date().toISOString(),
    );
    return this.get(Number(lastInsertRowid));
  }

  update(id: number, changes: Partial<VocabularySettings>): Vocabulary {
    const { name, namespace, language, reading, prefixes } = { ...this.get(id), ...changes };
    this.requireFree(name, id);
    this.sql(
      'UPDATE vocabulary SET name = ?, namespace = ?, language = ?, reading = ?, prefixes = ? WHERE id = ?',
    ).run(name, namespace, language, JSON.stringify(reading), JSON.stringify(prefixes), id);
    return this.get(id);
  }

  /** Its graph, records and journal go with it. */
  delete(id: number): void {
    this.sql('DELETE FROM vocabulary WHERE id = ?').run(id);
  }
}
