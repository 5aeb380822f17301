/** What the readers refuse. docs/importing.md states the same figures. */
export const LIMITS = {
  /** Characters in one text file, line or row. */
  recordLength: 20_000_000,
  jsonDepth: 64,
  jsonValues: 100_000,
  fieldNameLength: 1_000,
  /** Also the keys of a JSON record. */
  columns: 16_384,
  /** Quotes and separators on one line of a table. */
  lineMarks: 500_000,
  rowLines: 1_000_000,
  brokenInARow: 10_000,
  /** Prose shrinks about 3 to 1. The ratio applies once `gzipGraceBytes` have been unpacked. */
  gzipRatio: 400,
  gzipGraceBytes: 64_000_000,
  listLines: 5_000_000,
  /** From here on, docs/full-texts.md has the figures. This is for a file that must be held whole, such as a PDF. */
  wholeFileBytes: 500_000_000,
  htmlDepth: 5_000,
  /** Archives within archives. */
  zipDepth: 3,
  /** For reading one PDF, Word, HTML or Markdown file. */
  readingSeconds: 120,
  readingBytes: 2_000_000_000,
  readingHeapBytes: 1_000_000_000,
} as const;

export const TOO_LONG = `is longer than the limit of ${LIMITS.recordLength / 1e6} million characters`;
