import { z } from 'zod';

export const corpusName = z.string().trim().min(1, 'A corpus needs a name.').max(200);

/** `value` is one value, several as `a,b`, or a range such as `2017..2019`. Letter case is ignored. */
export const condition = z.object({ field: z.string().min(1), value: z.string() });
export type Condition = z.infer<typeof condition>;

/** Words, "phrases", prefix*, OR and -exclusions, sought in titles and texts. */
export const searchText = z.string().max(2000, 'A search can have 2,000 characters at most.');

/** The documents of a corpus that match the search, and for which every condition holds. */
export const documentSet = z.object({
  corpus: corpusName,
  where: z.array(condition).default([]),
  search: searchText.optional(),
  /** Only those in this batch of the review desk. */
  batch: z.int().optional(),
});
export type DocumentSet = z.infer<typeof documentSet>;

export const documentOrder = z.object({ by: z.enum(['title', 'date', 'words']), isDescending: z.boolean() });
export type DocumentOrder = z.infer<typeof documentOrder>;

export interface CorpusSummary {
  /** Stays the same when it is renamed. */
  id: number;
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
  /** Where the set's search matches. */
  found?: { inTitle: Span[]; passage: { text: string; marks: Span[]; page: number | null } | null };
}

type Span = Omit<Highlight, 'part'>;

export interface DocumentPage {
  total: number;
  rows: DocumentRow[];
}

export interface DocumentContent extends Omit<DocumentRow, 'opening' | 'found'> {
  corpus: string;
  text: string;
  keywords: string[];
  subjects: string[];
  fields: Record<string, string | string[]>;
  origin: DocumentOrigin;
  /** Where the search matches, if one was given. */
  found?: Highlight[];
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
