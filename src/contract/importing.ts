import { z } from 'zod';
import { corpusName } from './documents';

export const columnUse = z.enum([
  'title',
  'text',
  'date',
  'year',
  'id',
  'keywords',
  'subjects',
  'language',
  'field',
  'skip',
]);
export type ColumnUse = z.infer<typeof columnUse>;

export const dateOrder = z.enum(['day-month', 'month-day']);
export type DateOrder = z.infer<typeof dateOrder>;

const reading = z.object({
  paths: z.array(z.string().min(1)).min(1),
  /** A WHATWG label such as `windows-1252`, for files that are not Unicode. */
  encoding: z.string().optional(),
  /** What columns are for, by name, in every file that has them. The others are recognised by their names. */
  columns: z.array(z.tuple([z.string(), columnUse])).optional(),
  /** For dates such as 01/02/2024, where their column does not tell. */
  dateOrder: dateOrder.optional(),
  withoutReferences: z.boolean().optional(),
});
export type Reading = z.infer<typeof reading>;

export const importRequest = reading.extend({
  /** Created if it is new; otherwise only the documents that it lacks are added. */
  corpus: corpusName,
  description: z.string().optional(),
  /** A language tag or name. Turns detection off. */
  language: z.string().optional(),
  /** Does not open again the files, of one document each, that the corpus already holds. */
  resume: z.boolean().optional(),
});
export type ImportRequest = z.infer<typeof importRequest>;

export interface ImportProblem {
  file: string;
  line?: number;
  /** An error means that something was not imported. */
  severity: 'error' | 'warning';
  message: string;
  cause?: 'password' | 'no-text' | 'other-type';
  /** The choice that would help if the file were imported again. */
  remedy?: 'encoding' | 'columns' | 'date-order';
}

/** From the worst to the best. A `duplicate` gave only what the corpus had, and a `joined` PDF went into its record. */
export const OUTCOMES = [
  'unreadable',
  'password',
  'no-text',
  'partly-read',
  'other-type',
  'duplicate',
  'joined',
  'read',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface FileOutcome {
  file: string;
  outcome: Outcome;
  format: string | null;
  added: number;
  unchanged: number;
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
  /** How many files had each outcome. */
  outcomes: Partial<Record<Outcome, number>>;
  /** Up to 10,000 files of each outcome, worst first. */
  files: FileOutcome[];
}

/** The columns of one or more files, and what each would become. */
export interface PreviewLayout {
  file: string;
  format: string;
  /** Other files looked at that have the same columns. */
  alike: number;
  columns: { name: string; use: ColumnUse; examples: string[] }[];
  /** The first documents, as they would be stored. */
  documents: { title: string; opening: string; date: string | null }[];
}

export interface ImportPreview {
  /** By extension, commonest first. */
  types: { extension: string; files: number }[];
  /** Files of a type that cannot be imported. */
  passedOver: number;
  /** Whether any file is a whole document, which may end in a list of references. */
  hasFullTexts: boolean;
  layouts: PreviewLayout[];
  /** Only what the opening of each file shows. */
  problems: ImportProblem[];
}

export const importInputs = {
  'import.preview': reading,
  'corpora.import': importRequest,
  'import.unfinished': z.object({}),
  'import.forget': z.object({}),
};

export interface ImportOutputs {
  'import.preview': ImportPreview;
  'corpora.import': ImportReport;
  /** The latest import, if it was cancelled or cut off. */
  'import.unfinished': ImportRequest | null;
  'import.forget': null;
}
