import { InputError } from '../core/errors';
import { Store } from './store';

export interface Corpus {
  id: number;
  name: string;
  description: string;
}

export interface CorpusSize {
  language: string;
  documents: number;
  words: number;
}

export class Corpora extends Store {
  all(): Corpus[] {
    return this.sql<Corpus>('SELECT * FROM corpus WHERE name IS NOT NULL ORDER BY name').all();
  }

  find(name: string): Corpus | undefined {
    return this.sql<Corpus>('SELECT * FROM corpus WHERE name = ?').get(name);
  }

  named(name: string): Corpus {
    const corpus = this.find(name);
    if (corpus) return corpus;
    const names = this.all().map((other) => `“${other.name}”`);
    const known = names.length > 0 ? `It has ${names.join(', ')}.` : 'Import some documents first.';
    throw new InputError(`The project has no corpus named “${name}”. ${known}`);
  }

  findOrCreate(name: string, description: string): number {
    const insert = this.sql('INSERT INTO corpus (name, description) VALUES (?, ?)');
    return this.find(name)?.id ?? Number(insert.run(name, description).lastInsertRowid);
  }

  /** By language, commonest first. */
  sizes(corpus: number): CorpusSize[] {
    return this.sql<CorpusSize>(
      'SELECT language, documents, words FROM corpus_size WHERE corpus = ? ORDER BY documents DESC, language',
    ).all(corpus);
  }

  /** For the keys of caches. `size` changes with any import or deletion, and `edits` with any other change to documents. */
  revision(): { size: string; edits: number } {
    return {
      size: JSON.stringify(this.all().map(({ id, name }) => [id, name, this.sizes(id)])),
      edits: this.sql<number>('SELECT total(edits) FROM corpus').pluck().get() ?? 0,
    };
  }

  /** Takes a corpus out of sight at once; `purgeSome` then removes it. */
  hide(corpus: number): void {
    this.sql('UPDATE corpus SET name = NULL WHERE id = ?').run(corpus);
  }

  /** Removes a little of what is hidden, so that the transaction is short. False when nothing was left. */
  purgeSome(): boolean {
    const corpus = this.sql<number>('SELECT id FROM corpus WHERE name IS NULL').pluck().get();
    if (corpus === undefined) return false;
    const removed =
      this.sql('DELETE FROM document WHERE corpus = ? LIMIT 1000').run(corpus).changes +
      this.sql('DELETE FROM field_value WHERE corpus = ? LIMIT 5000').run(corpus).changes;
    if (removed === 0) this.sql('DELETE FROM corpus WHERE id = ?').run(corpus);
    return true;
  }
}
