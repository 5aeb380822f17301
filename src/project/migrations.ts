/**
 * The project format. Migration n takes a file from version n - 1 to n. Once a version is released its
 * migration never changes: add another.
 */
export const MIGRATIONS: string[] = [
  `
  CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

  -- A corpus that is being deleted has no name.
  CREATE TABLE corpus (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT UNIQUE COLLATE NOCASE,
    description TEXT NOT NULL
  ) STRICT;

  -- Running totals, so that listing corpora does not read their documents.
  CREATE TABLE corpus_size (
    corpus INTEGER NOT NULL REFERENCES corpus ON DELETE CASCADE,
    language TEXT NOT NULL,
    documents INTEGER NOT NULL,
    words INTEGER NOT NULL,
    PRIMARY KEY (corpus, language)
  ) STRICT, WITHOUT ROWID;

  -- Numbers are never used again, since saved runs hold them.
  CREATE TABLE document (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    corpus INTEGER NOT NULL REFERENCES corpus,
    id TEXT NOT NULL,
    date TEXT,
    language TEXT NOT NULL,
    words INTEGER NOT NULL,
    UNIQUE (corpus, id)
  ) STRICT;
  CREATE INDEX document_by_corpus ON document (corpus);

  -- Keywords, subjects and fields are JSON.
  CREATE TABLE content (
    document INTEGER PRIMARY KEY REFERENCES document ON DELETE CASCADE,
    title TEXT NOT NULL,
    keywords TEXT NOT NULL,
    subjects TEXT NOT NULL,
    fields TEXT NOT NULL,
    text TEXT NOT NULL
  ) STRICT;

  -- An index of everything that can be filtered on, apart from the id.
  CREATE TABLE field_value (
    corpus INTEGER NOT NULL REFERENCES corpus,
    name TEXT NOT NULL COLLATE NOCASE,
    value TEXT NOT NULL,
    document INTEGER NOT NULL,
    PRIMARY KEY (corpus, name, value, document)
  ) STRICT, WITHOUT ROWID;

  -- The next three tables are a cache, rebuilt when the analyser changes.
  CREATE TABLE lexicon_page (first_word INTEGER PRIMARY KEY, words TEXT NOT NULL) STRICT;
  CREATE TABLE analysis (
    document INTEGER PRIMARY KEY REFERENCES document ON DELETE CASCADE,
    packed BLOB NOT NULL
  ) STRICT;
  CREATE TABLE token_offsets (
    document INTEGER PRIMARY KEY REFERENCES document ON DELETE CASCADE,
    packed BLOB NOT NULL
  ) STRICT;

  CREATE TABLE list (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    size INTEGER NOT NULL,
    entries TEXT NOT NULL
  ) STRICT;

  -- Settings and result are JSON; target and context are JSON arrays of document numbers.
  CREATE TABLE run (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    saved_at TEXT NOT NULL,
    version TEXT NOT NULL,
    settings TEXT NOT NULL,
    result TEXT NOT NULL,
    target TEXT NOT NULL,
    context TEXT NOT NULL
  ) STRICT;
  `,
];
