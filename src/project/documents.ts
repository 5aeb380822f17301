import type { Sketch } from '../core/curation/duplicates';
import { InputError } from '../core/errors';
import type { DocumentRecord } from '../core/record';
import type { Decision } from './assignments';
import type { EditableOrigin } from './origins';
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

export type DocumentBrief = Pick<
  StoredDocument,
  'number' | 'id' | 'title' | 'language' | 'words' | 'keywords' | 'subjects'
>;

/** All that an edit can change, and where the document belongs. */
export interface DocumentState extends DocumentRecord, EditableOrigin {
  number: number;
  corpus: number;
  language: string;
  isDeleted: boolean;
}

export type VocabularyDecision = Decision & { vocabulary: number };
export type DecisionChange = Record<'added' | 'removed', VocabularyDecision[]>;

export type Patch = [document: number, change: Partial<DocumentState> & { decisions?: DecisionChange }];

const CONTENT = ['title', 'text', 'keywords', 'subjects', 'fields'] as const;

/** As JSON. */
type Lists = Record<'keywords' | 'subjects' | 'fields', string>;
type Row = Omit<StoredDocument, keyof Lists> & Lists;

const parseLists = ({ keywords, subjects, fields }: Lists): Pick<DocumentRecord, keyof Lists> => ({
  keywords: JSON.parse(keywords),
  subjects: JSON.parse(subjects),
  fields: JSON.parse(fields),
});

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
    this.count(number, 1);
    return number;
  }

  /** A new analysis may count words differently. */
  setWords(number: number, words: number): void {
    this.count(number, -1);
    this.sql('UPDATE document SET words = ? WHERE number = ?').run(words, number);
    this.count(number, 1);
  }

  /** Changes what the totals are kept by. */
  place(number: number, corpus: number, language: string): void {
    this.count(number, -1);
    this.sql('UPDATE document SET corpus = ?, language = ? WHERE number = ?').run(corpus, language, number);
    this.count(number, 1);
    this.sql('DELETE FROM corpus_size WHERE documents = 0').run();
  }

  /** The date and the content. Only what changes is set, which spares the search index. */
  update(number: number, change: Partial<DocumentState>): void {
    if ('date' in change) this.sql('UPDATE document SET date = ? WHERE number = ?').run(change.date, number);
    for (const column of CONTENT.filter((name) => name in change)) {
      const value = change[column];
      this.sql(`UPDATE content SET ${column} = ? WHERE document = ?`).run(
        typeof value === 'string' ? value : JSON.stringify(value),
        number,
      );
    }
  }

  /** Of a document that was deleted from the corpus, or merged into another, and can still come back. */
  deletedNumberOf(corpus: number, id: string): number | undefined {
    const query =
      'SELECT number FROM document WHERE corpus = (SELECT id FROM corpus WHERE bin_of = ?) AND id = ?';
    return this.sql<number>(query).pluck().get(corpus, id);
  }

  numberOf(corpus: number, id: string): number | undefined {
    return this.sql<number>('SELECT number FROM document WHERE corpus = ? AND id = ?')
      .pluck()
      .get(corpus, id);
  }

  /** In the order of import. */
  numbersIn(corpus: number, offset: number = 0, limit: number = -1): number[] {
    // One value comes out of SQLite several times as fast as a row for each.
    const query = `SELECT json_group_array(number)
                   FROM (SELECT number FROM document WHERE corpus = ? ORDER BY number LIMIT ? OFFSET ?)`;
    return JSON.parse(this.sql<string>(query).pluck().get(corpus, limit, offset) ?? '[]');
  }

  /** Of those that have one. */
  dates(numbers: number[]): Map<number, string> {
    const query =
      'SELECT number, date FROM json_each(?) CROSS JOIN document ON number = value WHERE date NOTNULL';
    return new Map(this.sql<[number, string]>(query).raw().all(JSON.stringify(numbers)));
  }

  /** In the order asked for. */
  languages(numbers: number[]): { language: string }[] {
    const query = 'SELECT json_group_array(language) FROM json_each(?) CROSS JOIN document ON number = value';
    const tags: string[] = JSON.parse(this.sql<string>(query).pluck().get(JSON.stringify(numbers)) ?? '[]');
    return tags.map((language) => ({ language }));
  }

  /** In the order asked for, without reading the texts. */
  briefs(numbers: number[]): DocumentBrief[] {
    const rows = this.sql<Omit<DocumentBrief, 'keywords' | 'subjects'> & Lists>(
      `SELECT number, document.id, title, language, words, keywords, subjects
       FROM json_each(?) CROSS JOIN document ON number = value CROSS JOIN content ON document = number`,
    ).all(JSON.stringify(numbers));
    return rows.map((row) => ({
      ...row,
      keywords: JSON.parse(row.keywords),
      subjects: JSON.parse(row.subjects),
    }));
  }

  /** For each corpus, the shares that have subjects and keywords. Its first 500 documents answer for a large one. */
  describedShares(): { corpus: number; subjects: number; keywords: number }[] {
    return this.sql<{ corpus: number; subjects: number; keywords: number }>(
      `SELECT corpus.id AS corpus, avg(subjects <> '[]') AS subjects, avg(keywords <> '[]') AS keywords
       FROM corpus CROSS JOIN content
       WHERE name IS NOT NULL AND document IN (SELECT number FROM document WHERE corpus = corpus.id LIMIT 500)
       GROUP BY corpus.id`,
    ).all();
  }

  heading(number: number): DocumentHeading | undefined {
    return this.sql<DocumentHeading>(
      `SELECT number, id, title, date, language, words, substr(text, 1, 160) AS opening
       FROM document JOIN content ON document = number WHERE number = ?`,
    ).get(number);
  }

  /** A deleted document can be read for as long as it is kept, so that saved runs keep their passages. */
  read(number: number): StoredDocument | undefined {
    const row = this.sql<Row>(
      `SELECT number, coalesce(name, '') AS corpus, document.id, title, text, date, language, words, keywords, subjects, fields
       FROM document JOIN content ON document = number JOIN corpus ON corpus.id = corpus
       WHERE number = ?`,
    ).get(number);
    return row && { ...row, ...parseLists(row) };
  }

  state(number: number): DocumentState {
    const row = this.sql<
      Omit<DocumentState, keyof Lists | 'pages' | 'isDeleted'> &
        Lists & { pages: string | null; isDeleted: number }
    >(
      `SELECT number, coalesce(bin_of, corpus) AS corpus, bin_of NOTNULL AS isDeleted, document.id, title, text, date, language,
         keywords, subjects, fields, attachment, pages, date_source AS dateSource, language_source AS languageSource, imported_as AS importedAs
       FROM document JOIN content ON content.document = number JOIN origin ON origin.document = number JOIN corpus ON corpus.id = corpus
       WHERE number = ?`,
    ).get(number);
    if (!row) throw new InputError('That document is no longer in the project.');
    return {
      ...row,
      ...parseLists(row),
      pages: JSON.parse(row.pages ?? 'null'),
      isDeleted: row.isDeleted === 1,
    };
  }

  sketch(number: number, characters: number): Sketch {
    const row = this.sql(
      `SELECT number, id, title, date, fields, substr(text, 1, ?) AS opening
       FROM document JOIN content ON document = number WHERE number = ?`,
    ).get(characters, number) as Sketch & Lists;
    return { ...row, fields: JSON.parse(row.fields) };
  }

  /** Adds a document to its corpus's totals, or takes it out. */
  private count(number: number, sign: 1 | -1): void {
    this.sql(
      `INSERT INTO corpus_size SELECT corpus, language, $sign, $sign * words FROM document WHERE number = $number
       ON CONFLICT DO UPDATE SET documents = documents + excluded.documents, words = words + excluded.words`,
    ).run({ number, sign });
  }
}
