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
  `
  -- Reading and prefixes are JSON.
  CREATE TABLE vocabulary (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    namespace TEXT NOT NULL,
    language TEXT NOT NULL,
    reading TEXT NOT NULL,
    prefixes TEXT NOT NULL,
    created_at TEXT NOT NULL
  ) STRICT;

  -- A graph is its pages applied in order. Terms are a JSON array, and take the next numbers from 1.
  -- Triples are three little-endian 32-bit term numbers each. Entry names the edit that wrote the page.
  CREATE TABLE graph_page (
    vocabulary INTEGER NOT NULL REFERENCES vocabulary ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry INTEGER,
    removed BLOB NOT NULL,
    added BLOB NOT NULL,
    terms TEXT NOT NULL,
    PRIMARY KEY (vocabulary, number)
  ) STRICT;
  CREATE INDEX graph_page_by_entry ON graph_page (entry);

  -- Steps are JSON.
  CREATE TABLE journal (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    vocabulary INTEGER NOT NULL REFERENCES vocabulary ON DELETE CASCADE,
    at TEXT NOT NULL,
    description TEXT NOT NULL,
    focus TEXT,
    undone INTEGER NOT NULL,
    steps TEXT NOT NULL
  ) STRICT;
  CREATE INDEX journal_by_vocabulary ON journal (vocabulary, undone, id);

  CREATE TABLE vocabulary_record (
    vocabulary INTEGER NOT NULL REFERENCES vocabulary ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (vocabulary, kind, key)
  ) STRICT;
  `,
  `
  -- Counts changes to documents that are already stored.
  ALTER TABLE corpus ADD COLUMN edits INTEGER NOT NULL DEFAULT 0;

  -- Pages is a JSON array of offsets into the text. Imported_as is set when a document is first changed.
  CREATE TABLE origin (
    document INTEGER PRIMARY KEY REFERENCES document ON DELETE CASCADE,
    file TEXT,
    format TEXT,
    attachment TEXT,
    date_source TEXT,
    language_source TEXT,
    imported_as TEXT,
    pages TEXT,
    original BLOB
  ) STRICT;
  INSERT INTO origin (document) SELECT number FROM document;

  -- Deleted documents wait in a bin, a corpus with no name, for as long as the deletion can be undone.
  ALTER TABLE corpus ADD COLUMN bin_of INTEGER;
  ALTER TABLE run ADD COLUMN stop_list TEXT NOT NULL DEFAULT '[]';

  -- Changes to corpora have no vocabulary.
  ALTER TABLE journal RENAME TO old_journal;
  CREATE TABLE journal (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    vocabulary INTEGER REFERENCES vocabulary ON DELETE CASCADE,
    at TEXT NOT NULL,
    description TEXT NOT NULL,
    focus TEXT,
    undone INTEGER NOT NULL,
    steps TEXT NOT NULL
  ) STRICT;
  INSERT INTO journal SELECT * FROM old_journal;
  DROP TABLE old_journal;
  CREATE INDEX journal_by_vocabulary ON journal (vocabulary, undone, id);

  -- Part of a change to documents. Patches are JSON: what undoing it, or redoing it, would put back.
  CREATE TABLE journal_part (
    number INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL REFERENCES journal ON DELETE CASCADE,
    undone INTEGER NOT NULL,
    patches TEXT NOT NULL
  ) STRICT;
  CREATE INDEX journal_part_by_entry ON journal_part (entry, undone);

  -- Records that a person has said are not duplicates, as a JSON array of their ids.
  CREATE TABLE distinct_records (
    corpus INTEGER NOT NULL REFERENCES corpus ON DELETE CASCADE,
    ids TEXT NOT NULL,
    PRIMARY KEY (corpus, ids)
  ) STRICT, WITHOUT ROWID;

  -- The full-text index holds no text, and its rowid is the document. Unindexed is what it has yet to take in.
  CREATE VIRTUAL TABLE search USING fts5 (title, text, content = '', contentless_delete = 1, tokenize = ascii);
  CREATE TABLE unindexed (document INTEGER PRIMARY KEY) STRICT;
  INSERT INTO unindexed SELECT document FROM content;
  CREATE TRIGGER content_added AFTER INSERT ON content
    BEGIN INSERT INTO unindexed VALUES (new.document) ON CONFLICT DO NOTHING; END;
  CREATE TRIGGER content_changed AFTER UPDATE OF title, text ON content
    WHEN new.title != old.title OR new.text != old.text
    BEGIN INSERT INTO unindexed VALUES (new.document) ON CONFLICT DO NOTHING; END;
  CREATE TRIGGER content_deleted AFTER DELETE ON content
    BEGIN INSERT INTO unindexed VALUES (old.document) ON CONFLICT DO NOTHING; END;

  -- Conditions are JSON.
  CREATE TABLE saved_filter (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    corpus INTEGER NOT NULL REFERENCES corpus ON DELETE CASCADE,
    name TEXT NOT NULL COLLATE NOCASE,
    conditions TEXT NOT NULL,
    search TEXT NOT NULL,
    UNIQUE (corpus, name)
  ) STRICT;
  `,
  `
  -- Description and training are JSON. Learned is CBOR, and its layout is the method's own.
  CREATE TABLE model (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    vocabulary INTEGER REFERENCES vocabulary ON DELETE CASCADE,
    description TEXT NOT NULL,
    training TEXT NOT NULL,
    learned BLOB NOT NULL
  ) STRICT;

  -- A deleted batch has no name. It keeps its documents, since a model may have been trained on it.
  CREATE TABLE batch (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT,
    corpus INTEGER NOT NULL REFERENCES corpus ON DELETE CASCADE,
    created_at TEXT NOT NULL,
    current INTEGER
  ) STRICT;
  CREATE TABLE batch_vocabulary (
    batch INTEGER NOT NULL REFERENCES batch ON DELETE CASCADE,
    vocabulary INTEGER NOT NULL REFERENCES vocabulary ON DELETE CASCADE,
    model INTEGER REFERENCES model ON DELETE SET NULL,
    embeddings INTEGER NOT NULL DEFAULT 1,
    UNIQUE (batch, vocabulary)
  ) STRICT;
  CREATE TABLE batch_document (
    batch INTEGER NOT NULL REFERENCES batch ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES document ON DELETE CASCADE,
    is_waiting INTEGER NOT NULL,
    PRIMARY KEY (batch, document)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX batch_by_document ON batch_document (document);
  CREATE TRIGGER suggestions_outdated AFTER UPDATE OF title, text ON content
    WHEN new.title != old.title OR new.text != old.text
    BEGIN UPDATE batch_document SET is_waiting = 1 WHERE document = new.document; END;

  -- Each batch has its own line in the journal.
  ALTER TABLE journal ADD COLUMN batch INTEGER REFERENCES batch ON DELETE CASCADE;
  DROP INDEX journal_by_vocabulary;
  CREATE INDEX journal_by_line ON journal (vocabulary, batch, undone, id);

  -- All three are JSON. An evaluation outlasts the models, the vocabulary and the documents that it measured.
  CREATE TABLE evaluation (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    heading TEXT NOT NULL,
    result TEXT NOT NULL,
    documents TEXT NOT NULL
  ) STRICT;

  -- Computed work, which the next run replaces.
  CREATE TABLE suggestion (
    vocabulary INTEGER NOT NULL REFERENCES vocabulary ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES document ON DELETE CASCADE,
    concept TEXT NOT NULL,
    score REAL NOT NULL,
    suggested_by TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (document, vocabulary, concept)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX suggestion_by_concept ON suggestion (vocabulary, concept);

  -- People's work. Score and suggested_by are those of the suggestion as it stood, where there was one.
  CREATE TABLE decision (
    vocabulary INTEGER NOT NULL REFERENCES vocabulary ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES document ON DELETE CASCADE,
    concept TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('accepted', 'rejected', 'added')),
    in_bulk INTEGER NOT NULL,
    score REAL,
    suggested_by TEXT,
    decided_by TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (document, vocabulary, concept)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX decision_by_concept ON decision (vocabulary, concept);

  -- Heading and phrases are JSON. A run with no heading is unfinished.
  CREATE TABLE keyphrase_run (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    corpus INTEGER NOT NULL REFERENCES corpus ON DELETE CASCADE,
    heading TEXT
  ) STRICT;
  CREATE TABLE keyphrase_result (
    run INTEGER NOT NULL REFERENCES keyphrase_run ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES document ON DELETE CASCADE,
    phrases TEXT NOT NULL,
    PRIMARY KEY (run, document)
  ) STRICT;
  CREATE INDEX keyphrase_result_by_document ON keyphrase_result (document);

  -- A person has finished with the document: what it was not given, it should not have.
  CREATE TABLE reviewed (
    vocabulary INTEGER NOT NULL REFERENCES vocabulary ON DELETE CASCADE,
    document INTEGER NOT NULL REFERENCES document ON DELETE CASCADE,
    reviewed_by TEXT NOT NULL,
    at TEXT NOT NULL,
    PRIMARY KEY (document, vocabulary)
  ) STRICT, WITHOUT ROWID;

  -- Embeddings, by a digest of the model and the text, at one byte a dimension.
  CREATE TABLE cached_vector (
    id INTEGER PRIMARY KEY,
    key BLOB NOT NULL UNIQUE,
    vector BLOB NOT NULL
  ) STRICT;
  `,
];
