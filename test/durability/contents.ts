import { createHash } from 'node:crypto';
import Database from 'better-sqlite3';
import { expect } from 'vitest';

/** Counters that a change which was rolled back leaves higher, and the full-text index's own layout. */
const PASSED_OVER = /^(sqlite_.*|search|search_data|search_idx)$/;
const QUERIES: Record<string, string> = {
  corpus: 'SELECT id, name, description FROM corpus WHERE name NOTNULL',
  setting:
    "SELECT * FROM setting WHERE value NOT IN ('null', 'false') AND name NOT IN ('text-edits', 'changing-process')",
  journal_part: 'SELECT DISTINCT entry, undone FROM journal_part',
};
const TIMES_AND_NEW_URIS = /\d{4}-\d\d-\d\dT[\d:.]+Z|[\da-f]{10}(?![\da-f])/g;

const cell = (value: unknown) =>
  Buffer.isBuffer(value)
    ? createHash('sha1').update(value).digest('base64')
    : String(value).replace(TIMES_AND_NEW_URIS, '…');

export type Contents = Record<string, string[]>;

/** Every row of a project, in a form that is the same each time the same work is done. Fails if it is unsound. */
export function contentsOf(path: string): Contents {
  const db = new Database(path, { readonly: true });
  try {
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(db.pragma('foreign_key_check')).toEqual([]);
    const tables = db
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
      .pluck()
      .all() as string[];
    const rows = (table: string) =>
      db
        .prepare(QUERIES[table] ?? `SELECT * FROM ${table}`)
        .raw()
        .all() as unknown[][];
    return Object.fromEntries(
      tables
        .filter((table) => !PASSED_OVER.test(table))
        .map((table) => [table, rows(table).map((row) => row.map(cell).join('|'))]),
    );
  } finally {
    db.close();
  }
}
