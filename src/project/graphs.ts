import type { GraphPage } from '../core/vocabulary/pages';
import { Store } from './store';

export interface PageRange {
  first: number;
  last: number;
}

/** A page that an edit wrote, and when. */
export interface EditedPage extends Omit<GraphPage, 'terms'> {
  entry: number;
  at: string;
  undone: boolean;
}

interface Blobs {
  removed: Buffer;
  added: Buffer;
}

const toBlob = (numbers: Int32Array): Buffer =>
  Buffer.from(numbers.buffer, numbers.byteOffset, numbers.byteLength);
const toNumbers = (blob: Buffer): Int32Array => new Int32Array(new Uint8Array(blob).buffer);
const unpack = <Row extends Blobs>(row: Row): Omit<Row, keyof Blobs> & Omit<GraphPage, 'terms'> => ({
  ...row,
  removed: toNumbers(row.removed),
  added: toNumbers(row.added),
});

/** Vocabularies' graphs. Pages are only ever added, so a thread that holds a graph reads just the new ones. */
export class Graphs extends Store {
  /** The number of the last page. */
  revision(vocabulary: number): number {
    return (
      this.sql<number | null>('SELECT max(number) FROM graph_page WHERE vocabulary = ?')
        .pluck()
        .get(vocabulary) ?? 0
    );
  }

  /** What the graph would take to hold, without reading it. Triples that were later removed count too. */
  triplesWritten(vocabulary: number): number {
    const query = 'SELECT total(length(added)) / 12 FROM graph_page WHERE vocabulary = ?';
    return this.sql<number>(query).pluck().get(vocabulary) ?? 0;
  }

  *pages(vocabulary: number, { first, last }: PageRange): Generator<GraphPage> {
    const rows = this.sql<Blobs & { terms: string }>(
      'SELECT terms, removed, added FROM graph_page WHERE vocabulary = ? AND number BETWEEN ? AND ? ORDER BY number',
    ).iterate(vocabulary, first, last);
    for (const row of rows) yield unpack(row);
  }

  /** The pages of the edits that are in force or can be redone, oldest first. */
  *editedPages(vocabulary: number): Generator<EditedPage> {
    const rows = this.sql<Blobs & { entry: number; at: string; undone: number }>(
      `SELECT entry, at, undone, removed, added FROM journal JOIN graph_page ON entry = journal.id
       WHERE journal.vocabulary = ? ORDER BY journal.id`,
    ).iterate(vocabulary);
    for (const row of rows) yield { ...unpack(row), undone: row.undone === 1 };
  }

  append(vocabulary: number, pages: GraphPage[], entry: number | null = null): PageRange {
    const first = this.revision(vocabulary) + 1;
    const insert = this.sql('INSERT INTO graph_page VALUES (?, ?, ?, ?, ?, ?)');
    pages.forEach(({ terms, removed, added }, i) =>
      insert.run(vocabulary, first + i, entry, toBlob(removed), toBlob(added), terms),
    );
    return { first, last: first + pages.length - 1 };
  }

  /** Writes earlier pages again, or their inverse. Their terms already have numbers. */
  repeat(vocabulary: number, { first, last }: PageRange, inverse: boolean): void {
    this.sql(
      `INSERT INTO graph_page SELECT vocabulary, number + ?, NULL, ${inverse ? 'added, removed' : 'removed, added'}, '[]'
       FROM graph_page WHERE vocabulary = ? AND number BETWEEN ? AND ?`,
    ).run(this.revision(vocabulary) + 1 - first, vocabulary, first, last);
  }
}
