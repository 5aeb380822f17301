/** A document as a reader delivers it, before analysis. */
export interface DocumentRecord {
  /** The record's own identifier, or else its file's path below the imported folder. */
  id: string;
  title: string;
  text: string;
  /** ISO 8601 at the precision known: `2019`, `2019-03` or `2019-03-07`. */
  date: string | null;
  /** The language that the record states, as written there. */
  language: string | null;
  keywords: string[];
  subjects: string[];
  /** Every other field, under its name in the file. */
  fields: Record<string, string | string[]>;
}

/** Where a document came from, and what its file said beyond the record. */
export interface Origin {
  /** Within an archive, the archive's path and then the member's. */
  file: string;
  format: string;
  /** In words that follow "from", such as `the column “Year”`. Null where there is no date. */
  dateSource: string | null;
  /** The offset in the text at which each page starts. */
  pages?: number[];
  /** The PDF whose text was joined to the record. */
  attachment?: string;
  /** A MARC or RIS record as it was read, or a DSpace row's subject cells, so that subjects can be written back into it. */
  original?: Uint8Array;
}
