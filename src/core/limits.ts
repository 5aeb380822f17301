/** How much of people's input Headword takes. docs/limits.md states the same figures. */
export const LIMITS = {
  /** A file that must be held whole, such as a PDF. Files of records are streamed, and may be any size. */
  wholeFileBytes: 500_000_000,
  vocabularyBytes: 4_000_000_000,
  modelBytes: 1_000_000_000,

  /** Prose shrinks about 3 to 1. The ratio applies once `unpackedGrace` bytes have been unpacked. */
  unpackedRatio: 400,
  unpackedGrace: 64_000_000,
  /** The XML in a workbook or a Word document. */
  officeBytes: 400_000_000,
  zipMembers: 2_000_000,
  /** Archives within archives. */
  zipDepth: 3,
  /** XML's entities and BibTeX's strings may add this many characters, and `expansionRatio` more for each one read. */
  expansionGrace: 1_000_000,
  expansionRatio: 20,

  /** For reading one PDF, Word, Excel, HTML or Markdown file of documents. */
  readingSeconds: 120,
  readingBytes: 2_000_000_000,
  readingHeapBytes: 1_000_000_000,

  /** Characters in one text, line, row, record or value. */
  recordLength: 20_000_000,
  /** Values in JSON, elements in XML, and lines in a row or a tagged record. */
  recordParts: 1_000_000,
  /** Also the keys of a JSON record. */
  columns: 16_384,
  fieldNameLength: 1_000,
  /** Quotes and separators on one line of a table. */
  lineMarks: 500_000,
  brokenInARow: 10_000,
  frontMatterLength: 100_000,
  /** Keyphrases or subjects in the file beside a text. */
  goldLines: 100_000,

  /** A list, a table or a JSON-LD file that is held whole. */
  heldLength: 400_000_000,
  heldLines: 5_000_000,
  heldCells: 30_000_000,
  /** The different IRIs and literals of an RDF file, and their characters. A Map holds 2²⁴ entries. */
  graphTerms: 15_000_000,
  graphLength: 1_000_000_000,

  /** Of a record in JSON or XML. */
  recordDepth: 64,
  htmlDepth: 5_000,
  markdownDepth: 100,
  rdfDepth: 1_000,
  /** The JSON-LD library recurses, and runs out of stack sooner. */
  jsonLdDepth: 250,
  entityDepth: 20,
  /** Of an export that indents each level, and so grows with the square of the depth. */
  indentedDepth: 200,

  /** SQLite's own parser has a small stack. Brackets deeper than this only separate words. */
  searchDepth: 8,
} as const;

/** The most that a packed file of this size may unpack to. */
export const mostUnpacked = (packed: number): number =>
  Math.max(LIMITS.unpackedGrace, LIMITS.unpackedRatio * packed);

/** Such as `the limit of 20 million characters`. */
export function limitOf(limit: number, unit: string): string {
  if (unit === 'bytes') return `the limit of ${limit < 1e9 ? `${limit / 1e6} MB` : `${limit / 1e9} GB`}`;
  return `the limit of ${limit < 1e6 ? limit.toLocaleString('en') : `${(limit / 1e6).toLocaleString('en')} million`} ${unit}`;
}

export const TOO_LONG = `is longer than ${limitOf(LIMITS.recordLength, 'characters')}`;
export const TOO_MANY_COLUMNS = `The table has more than ${limitOf(LIMITS.columns, 'columns')}.`;
export const UNPACKS_TOO_FAR = `unpacks to more than ${limitOf(LIMITS.unpackedRatio, 'times its size')}`;
export const tooLarge = (bytes: number): string => `is larger than ${limitOf(bytes, 'bytes')}`;
export const tooDeep = (levels: number): string => `is nested deeper than ${limitOf(levels, 'levels')}`;
