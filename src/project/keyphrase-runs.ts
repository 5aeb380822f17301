import { InputError } from '../core/errors';
import { Store } from './store';

export type StoredPhrase = [key: number, term: string, score: number, absent?: true];

export interface StoredRun<Heading> {
  id: number;
  corpus: number;
  corpusName: string;
  heading: Heading;
}

const SELECT = `SELECT run.id, corpus, name AS corpusName, heading FROM keyphrase_run AS run
  JOIN corpus ON corpus.id = corpus WHERE heading NOTNULL AND name NOTNULL`;

const fromRow = <Heading>(row: StoredRun<string>): StoredRun<Heading> => ({
  ...row,
  heading: JSON.parse(row.heading),
});

/** The keyphrases of whole sets. A run is out of sight until it is given its heading. */
export class KeyphraseRuns extends Store {
  /** Newest first. */
  all<Heading>(): StoredRun<Heading>[] {
    return this.sql<StoredRun<string>>(`${SELECT} ORDER BY run.id DESC`)
      .all()
      .map(fromRow<Heading>);
  }

  get<Heading>(id: number): StoredRun<Heading> {
    const row = this.sql<StoredRun<string>>(`${SELECT} AND run.id = ?`).get(id);
    if (!row) throw new InputError('Those keyphrases are no longer in the project.');
    return fromRow(row);
  }

  start(corpus: number): number {
    return Number(this.sql('INSERT INTO keyphrase_run (corpus) VALUES (?)').run(corpus).lastInsertRowid);
  }

  /** A document that has gone meanwhile is passed over. */
  add(run: number, document: number, phrases: StoredPhrase[]): void {
    const insert = this.sql(
      'INSERT INTO keyphrase_result SELECT ?, number, ? FROM document WHERE number = ?',
    );
    insert.run(run, JSON.stringify(phrases), document);
  }

  publish(run: number, heading: unknown): void {
    this.sql('UPDATE keyphrase_run SET heading = ? WHERE id = ?').run(JSON.stringify(heading), run);
  }

  /** Those that are still in its corpus, in the order of import. */
  documents({ id, corpus }: StoredRun<unknown>): number[] {
    const query = `SELECT document FROM keyphrase_result CROSS JOIN document ON number = document
      WHERE run = ? AND corpus = ? ORDER BY document`;
    return this.sql<number>(query).pluck().all(id, corpus);
  }

  /** Those whose stored phrases may include the key. */
  mayHave(run: number, key: number): number[] {
    const query = 'SELECT document FROM keyphrase_result WHERE run = ? AND instr(phrases, ?)';
    return this.sql<number>(query).pluck().all(run, `[${key},`);
  }

  phrases(run: number, document: number): StoredPhrase[] {
    const query = 'SELECT phrases FROM keyphrase_result WHERE run = ? AND document = ?';
    return JSON.parse(this.sql<string>(query).pluck().get(run, document) ?? '[]');
  }

  delete(run: number): void {
    this.sql('DELETE FROM keyphrase_run WHERE id = ?').run(run);
  }

  deleteUnfinished(): void {
    this.sql('DELETE FROM keyphrase_run WHERE heading ISNULL').run();
  }
}
