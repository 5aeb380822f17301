import { z } from 'zod';

export const corpusName = z.string().trim().min(1, 'A corpus needs a name.').max(200);

/** `value` is one value, several as `a,b`, or a range such as `2017..2019`. Letter case is ignored. */
export const condition = z.object({ field: z.string().min(1), value: z.string() });
export type Condition = z.infer<typeof condition>;

/** The documents of a corpus for which every condition holds. */
export const documentSet = z.object({ corpus: corpusName, where: z.array(condition).default([]) });
export type DocumentSet = z.infer<typeof documentSet>;

export interface CorpusSummary {
  name: string;
  description: string;
  documents: number;
  words: number;
  /** Language tags, commonest first. */
  languages: string[];
}

export interface FieldSummary {
  name: string;
  distinct: number;
  /** Up to 200 values: the commonest, or for `year` all in order. Empty for `id` and `date`. */
  values: { value: string; documents: number }[];
}

export interface DocumentRow {
  /** The document's number in the project, for `documents.read`. */
  number: number;
  id: string;
  title: string;
  /** The first words of the text, to show where there is no title. */
  opening: string;
  date: string | null;
  language: string;
  words: number;
}

export interface DocumentPage {
  total: number;
  rows: DocumentRow[];
}

export interface DocumentContent extends Omit<DocumentRow, 'opening'> {
  corpus: string;
  text: string;
  keywords: string[];
  subjects: string[];
  fields: Record<string, string | string[]>;
  origin: DocumentOrigin;
}

/** Null where it is not known. */
export interface DocumentOrigin {
  file: string | null;
  format: string | null;
  /** The PDF whose text was joined to the record. */
  attachment: string | null;
  /** In words that follow "from". */
  dateSource: string | null;
  languageSource: 'chosen' | 'stated' | 'detected' | 'corpus' | null;
  /** The offset in the text at which each page starts. */
  pages: number[] | null;
}

/** Offsets in UTF-16 code units into a document's title or text. */
export interface Highlight {
  part: 'title' | 'text';
  start: number;
  end: number;
}
