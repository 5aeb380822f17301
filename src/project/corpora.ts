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
    return this.sql<Corpus>(
      'SELECT id, name, description FROM corpus WHERE name IS NOT NULL ORDER BY name',
    ).all();
  }

  find(name: string): Corpus | undefined {
    return this.sql<Corpus>('SELECT id, name, description FROM corpus WHERE name = ?').get(name);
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

  /** Of its documents, from the running totals. */
  count(corpus: number): number {
    return this.sizes(corpus).reduce((sum, { documents }) => sum + documents, 0);
  }

  /** For the keys of caches. `size` changes with any import, and `edits` rises with any change to stored documents. */
  revision(): { size: string; edits: number } {
    return {
      size: JSON.stringify(this.all().map(({ id, name }) => [id, name, this.sizes(id)])),
      edits:
        this.sql<number>(
          "SELECT total(edits) + coalesce((SELECT value FROM setting WHERE name = 'past-edits'), 0) FROM corpus",
        )
          .pluck()
          .get() ?? 0,
    };
  }

  countEdit(corpus: number): void {
    this.sql('UPDATE corpus SET edits = edits + 1 WHERE id = ?').run(corpus);
  }

  /** Null for a deleted corpus. */
  nameOf(corpus: number): string | null {
    return this.sql<string>('SELECT name FROM corpus WHERE id = ?').pluck().get(corpus) ?? null;
  }

  /** A corpus with no name is deleted, but stays whole until `purgeSome` reaches it. */
  describe(corpus: number, name: string | null, description: string): void {
    this.sql('UPDATE corpus SET name = ?, description = ? WHERE id = ?').run(name, description, corpus);
  }

  /** The nameless corpus that holds the documents deleted from this one. */
  binOf(corpus: number): number {
    const bin = this.sql<number>('SELECT id FROM corpus WHERE bin_of = ?').pluck().get(corpus);
    return (
      bin ??
      Number(this.sql("INSERT INTO corpus (description, bin_of) VALUES ('', ?)").run(corpus).lastInsertRowid)
    );
  }

  deletedDocuments(): number {
    const query = 'SELECT total(documents) FROM corpus_size JOIN corpus ON id = corpus WHERE name IS NULL';
    return this.sql<number>(query).pluck().get() ?? 0;
  }

  /** Removes a little of what is deleted, so that the transaction is short. False when nothing was left. */
  purgeSome(): boolean {
    const corpus = this.sql<number>('SELECT id FROM corpus WHERE name IS NULL').pluck().get();
    if (corpus === undefined) return false;
    const removed = this.sql<{ language: string; words: number }>(
      'DELETE FROM document WHERE corpus = ? RETURNING language, words LIMIT 1000',
    ).all(corpus);
    const shrink = this.sql(
      'UPDATE corpus_size SET documents = documents - 1, words = words - ? WHERE corpus = ? AND language = ?',
    );
    for (const { language, words } of removed) shrink.run(words, corpus, language);
    const { changes } = this.sql('DELETE FROM field_value WHERE corpus = ? LIMIT 5000').run(corpus);
    // One more than there were, since saved runs have lost documents, and their counts must not come from a cache.
    const edits = this.revision().edits + 1;
    if (removed.length + changes === 0) this.sql('DELETE FROM corpus WHERE id = ?').run(corpus);
    this.sql("INSERT OR REPLACE INTO setting SELECT 'past-edits', ? - total(edits) FROM corpus").run(edits);
    return true;
  }

  /** Sets of ids that a person has said are not duplicates. */
  distinctRecords(corpus: number): string[][] {
    const rows = this.sql<string>('SELECT ids FROM distinct_records WHERE corpus = ?').pluck().all(corpus);
    return rows.map((ids) => JSON.parse(ids));
  }

  replaceDistinctRecords(corpus: number, removed: string[][], added: string[][]): void {
    for (const ids of removed)
      this.sql('DELETE FROM distinct_records WHERE corpus = ? AND ids = ?').run(corpus, JSON.stringify(ids));
    for (const ids of added)
      this.sql('INSERT INTO distinct_records VALUES (?, ?)').run(corpus, JSON.stringify(ids));
  }
}
