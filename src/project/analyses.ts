import type { Lexicon, LexiconPage } from '../core/text/lexicon';
import { Store } from './store';

export interface StoredAnalysis {
  language: string;
  packed: Uint32Array;
}

/** The cache of analysed text: the lexicon, and each document's tokens and offsets. Numbers are little-endian. */
export class Analyses extends Store {
  /** Adds to `lexicon` the words stored since it was last brought up to date. */
  updateLexicon(lexicon: Lexicon): void {
    const pages = this.sql<string>(
      'SELECT words FROM lexicon_page WHERE first_word >= ? ORDER BY first_word',
    ).pluck();
    for (const page of pages.all(lexicon.size)) lexicon.append(JSON.parse(page));
  }

  addWords(firstWord: number, page: LexiconPage): void {
    if (page.texts.length > 0)
      this.sql('INSERT INTO lexicon_page VALUES (?, ?)').run(firstWord, JSON.stringify(page));
  }

  add(document: number, analysis: Uint32Array, offsets: Uint8Array): void {
    const bytes = new Uint8Array(analysis.buffer, analysis.byteOffset, analysis.byteLength);
    this.sql('INSERT OR REPLACE INTO analysis VALUES (?, ?)').run(document, bytes);
    this.sql('INSERT OR REPLACE INTO token_offsets VALUES (?, ?)').run(document, offsets);
  }

  /** In the order asked for. Documents that have been deleted are left out. */
  read(numbers: number[]): StoredAnalysis[] {
    // One buffer for all, since making one for each document would take longer than reading it.
    const { bytes, sizes } = this.sql(
      `SELECT CAST(group_concat(packed, '') AS BLOB) AS bytes, json_group_array(json_array(language, length(packed))) AS sizes
       FROM json_each(?) CROSS JOIN document ON number = value CROSS JOIN analysis ON document = number`,
    ).get(JSON.stringify(numbers)) as { bytes: Buffer; sizes: string };
    let end = 0;
    return (JSON.parse(sizes) as [string, number][]).map(([language, length]) => {
      end += length;
      return { language, packed: new Uint32Array(bytes.buffer, bytes.byteOffset + end - length, length / 4) };
    });
  }

  offsets(document: number): Uint8Array | undefined {
    return this.sql<Buffer>('SELECT packed FROM token_offsets WHERE document = ?').pluck().get(document);
  }

  unanalysed(): number[] {
    return this.sql<number>(
      'SELECT number FROM document WHERE number NOT IN (SELECT document FROM analysis) ORDER BY number',
    )
      .pluck()
      .all();
  }

  forget(document: number): void {
    for (const table of ['analysis', 'token_offsets'])
      this.sql(`DELETE FROM ${table} WHERE document = ?`).run(document);
  }

  clear(): void {
    for (const table of ['lexicon_page', 'analysis', 'token_offsets']) this.sql(`DELETE FROM ${table}`).run();
  }
}
