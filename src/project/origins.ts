import type { Origin } from '../core/record';
import { Store } from './store';

/** `corpus` is its main language, for a text that is too short to tell. */
export type LanguageSource = 'chosen' | 'stated' | 'detected' | 'corpus';

/** Null where it is not known, as in a project of an earlier format. */
export interface StoredOrigin {
  file: string | null;
  format: string | null;
  attachment: string | null;
  dateSource: string | null;
  languageSource: LanguageSource | null;
  pages: number[] | null;
}

export interface EditableOrigin extends Omit<StoredOrigin, 'file' | 'format'> {
  importedAs: string | null;
}

const EDITABLE: Record<keyof EditableOrigin, string> = {
  attachment: 'attachment',
  dateSource: 'date_source',
  languageSource: 'language_source',
  importedAs: 'imported_as',
  pages: 'pages',
};

/** Where each document came from. */
export class Origins extends Store {
  add(document: number, origin: Origin, languageSource: LanguageSource): void {
    const { file, format, attachment, dateSource, pages, original } = origin;
    this.sql('INSERT INTO origin VALUES (?, ?, ?, ?, ?, ?, NULL, ?, ?)').run(
      ...[document, file, format, attachment, dateSource, languageSource],
      ...[pages && JSON.stringify(pages), original],
    );
  }

  read(document: number): StoredOrigin | undefined {
    const row = this.sql<Omit<StoredOrigin, 'pages'> & { pages: string | null }>(
      `SELECT file, format, attachment, date_source AS dateSource, language_source AS languageSource, pages
       FROM origin WHERE document = ?`,
    ).get(document);
    return row && { ...row, pages: row.pages === null ? null : JSON.parse(row.pages) };
  }

  /** What was kept of a record for the way back to its catalogue. */
  original(document: number): { format: string; bytes: Uint8Array } | null {
    const query = 'SELECT format, original AS bytes FROM origin WHERE document = ? AND original NOTNULL';
    return this.sql<{ format: string; bytes: Uint8Array }>(query).get(document) ?? null;
  }

  update(document: number, change: Partial<EditableOrigin>): void {
    for (const [key, column] of Object.entries(EDITABLE).filter(([name]) => name in change)) {
      const value = change[key as keyof EditableOrigin];
      this.sql(`UPDATE origin SET ${column} = ? WHERE document = ?`).run(
        Array.isArray(value) ? JSON.stringify(value) : value,
        document,
      );
    }
  }

  /** The digest of a changed document as its file had it, so that importing the file again finds no conflict. */
  importedAs(document: number): string | null {
    return (
      this.sql<string>('SELECT imported_as FROM origin WHERE document = ?').pluck().get(document) ?? null
    );
  }

  /** A corpus's files in these formats, each with its format. */
  files(corpus: number, formats: string[]): [file: string, format: string][] {
    return this.sql<[string, string]>(
      `SELECT file, format FROM document JOIN origin ON document = number
       WHERE corpus = ? AND format IN (SELECT value FROM json_each(?))`,
    )
      .raw()
      .all(corpus, JSON.stringify(formats));
  }
}
