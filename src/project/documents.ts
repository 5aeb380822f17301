import type { DocumentRecord } from '../core/record';
import { Store } from './store';

export interface StoredDocument extends DocumentRecord {
  number: number;
  corpus: string;
  language: string;
  words: number;
}

export type DocumentHeading = Pick<
  StoredDocument,
  'number' | 'id' | 'title' | 'date' | 'language' | 'words'
> & {
  opening: string;
};

type Row = Omit<StoredDocument, 'keywords' | 'subjects' | 'fields'> &
  Record<'keywords' | 'subjects' | 'fields', string>;

export class Documents extends Store {
  /** Returns the document's number, or undefined if its corpus already has that id. */
  add(corpus: number, record: DocumentRecord, language: string, words: number): number | undefined {
    const { id, title, text, date, keywords, subjects, fields } = record;
    const { changes, lastInsertRowid } = this.sql(
      'INSERT INTO document (corpus, id, date, language, words) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING',
    ).run(corpus, id, date, language, words);
    if (changes === 0) return undefined;
    const number = Number(lastInsertRowid);
    const json = [keywords, subjects, fields].map((value) => JSON.stringify(value));
    this.sql('INSERT INTO content VALUES (?, ?, ?, ?, ?, ?)').run(number, title, ...json, text);
    this.sql(
      `INSERT INTO corpus_size VALUES (?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET documents = documents + 1, words = words + excluded.words`,
    ).run(corpus, language, words);
    return number;
  }

  /** A new analyser may count words differently. */
  setWords(number: number, words: number): void {
    this.sql(
      `UPDATE corpus_size SET words = corpus_size.words + ? - document.words FROM document
       WHERE number = ? AND document.corpus = corpus_size.corpus AND document.language = corpus_size.language`,
    ).run(words, number);
    this.sql('UPDATE document SET words = ? WHERE number = ?').run(words, number);
  }

  numberOf(corpus: number, id: string): number | undefined {
    return this.sql<number>('SELECT number FROM document WHERE corpus = ? AND id = ?')
      .pluck()
      .get(corpus, id);
  }

  /** In the order of import. */
  numbersIn(corpus: number): number[] {
    return this.sql<number>('SELECT number FROM document WHERE corpus = ? ORDER BY number')
      .pluck()
      .all(corpus);
  }

  /** Of those that have one. */
  dates(numbers: number[]): Map<number, string> {
    const query =
      'SELECT number, date FROM json_each(?) CROSS JOIN document ON number = value WHERE date NOTNULL';
    return new Map(this.sql<[number, string]>(query).raw().all(JSON.stringify(numbers)));
  }

  heading(number: number): DocumentHeading | undefined {
    return this.sql<DocumentHeading>(
      `SELECT number, id, title, date, language, words, substr(text, 1, 160) AS opening
       FROM document JOIN content ON document = number WHERE number = ?`,
    ).get(number);
  }

  read(number: number): StoredDocument | undefined {
    const row = this.sql<Row>(
      `SELECT number, name AS corpus, document.id, title, text, date, language, words, keywords, subjects, fields
       FROM document JOIN content ON document = number JOIN corpus ON corpus.id = corpus
       WHERE number = ? AND name IS NOT NULL`,
    ).get(number);
    if (!row) return undefined;
    return {
      ...row,
      keywords: JSON.parse(row.keywords),
      subjects: JSON.parse(row.subjects),
      fields: JSON.parse(row.fields),
    };
  }
}
