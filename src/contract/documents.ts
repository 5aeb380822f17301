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
}

/** Offsets in UTF-16 code units into a document's title or text. */
export interface Highlight {
  part: 'title' | 'text';
  start: number;
  end: number;
}

export const importRequest = z.object({
  paths: z.array(z.string().min(1)).min(1),
  /** Created if it is new; otherwise only the documents that it lacks are added. */
  corpus: corpusName,
  description: z.string().optional(),
  /** A language tag or name. Turns detection off. */
  language: z.string().optional(),
  /** A WHATWG label such as `windows-1252`, for files that are not Unicode. */
  encoding: z.string().optional(),
});
export type ImportRequest = z.infer<typeof importRequest>;

export interface ImportProblem {
  file: string;
  line?: number;
  /** An error means that something was not imported. */
  severity: 'error' | 'warning';
  message: string;
  /** Set where importing again with `encoding` would help. */
  remedy?: 'encoding';
}

export interface ImportReport {
  corpus: string;
  added: number;
  /** Documents that the corpus already held. */
  unchanged: number;
  /** A cancelled import keeps what it added; importing the same files again resumes it. */
  cancelled: boolean;
  errors: number;
  /** The first 1,000 errors and warnings. */
  problems: ImportProblem[];
}
