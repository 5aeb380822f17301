import Database from 'better-sqlite3';
import { expect } from 'vitest';

function reading<Result>(path: string, work: (rows: (sql: string) => unknown[][]) => Result) {
  const db = new Database(path, { readonly: true });
  try {
    return work((sql) => db.prepare(sql).raw().all() as unknown[][]);
  } finally {
    db.close();
  }
}

const TABLES = [
  'document',
  'content',
  'origin',
  'field_value',
  'corpus_size',
  'analysis',
  'token_offsets',
  'distinct_records',
];

/** Every row that a change to corpora may touch. */
export const storesOf = (path: string) =>
  reading(path, (rows) => ({
    ...Object.fromEntries(TABLES.map((table) => [table, rows(`SELECT * FROM ${table}`)])),
    corpus: rows('SELECT id, name, description FROM corpus WHERE bin_of IS NULL'),
    stopList: rows("SELECT value FROM setting WHERE name = 'stop-list' AND value != '[]'"),
  }));

/** Works the totals and the filters' index out again from the documents. */
export const expectConsistent = (path: string) =>
  reading(path, (rows) => {
    expect(rows('SELECT * FROM corpus_size')).toEqual(
      rows('SELECT corpus, language, count(*), sum(words) FROM document GROUP BY 1, 2 ORDER BY 1, 2'),
    );
    const living =
      '(SELECT * FROM document JOIN content ON document = number WHERE corpus IN (SELECT id FROM corpus WHERE bin_of IS NULL))';
    expect(rows('SELECT corpus, lower(name), value, document FROM field_value ORDER BY 1, 2, 3, 4')).toEqual(
      rows(`SELECT corpus, 'language', language, number FROM ${living}
        UNION SELECT corpus, 'date', date, number FROM ${living} WHERE date NOTNULL
        UNION SELECT corpus, 'year', substr(date, 1, 4), number FROM ${living} WHERE date NOTNULL
        UNION SELECT corpus, 'keywords', value, number FROM ${living}, json_each(keywords)
        UNION SELECT corpus, 'subjects', value, number FROM ${living}, json_each(subjects)
        UNION SELECT corpus, lower(field.key), item.value, number FROM ${living}, json_each(fields) AS field, json_each(fields, field.fullkey) AS item
        ORDER BY 1, 2, 3, 4`),
    );
    expect(rows('SELECT document FROM analysis')).toEqual(rows('SELECT number FROM document ORDER BY 1'));
  });
