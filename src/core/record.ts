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
