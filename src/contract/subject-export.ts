import { z } from 'zod';
import { documentSet } from './documents';
import { suggesting } from './indexing';
import type { Cell } from './results';

/** The first format with an extension is the one that the extension stands for. */
export const SUBJECT_FORMATS = {
  marc: { name: 'MARC 21', extension: 'mrc' },
  marcxml: { name: 'MARCXML', extension: 'xml' },
  ris: { name: 'RIS', extension: 'ris' },
  csv: { name: 'CSV table', extension: 'csv' },
  xlsx: { name: 'Excel workbook', extension: 'xlsx' },
  jsonl: { name: 'JSON Lines', extension: 'jsonl' },
  dspace: { name: 'DSpace CSV', extension: 'csv' },
  annif: { name: 'Annif folder', extension: 'zip' },
  'annif-tsv': { name: 'Annif short texts', extension: 'tsv' },
  kea: { name: 'KEA folder', extension: 'zip' },
} as const;
export type SubjectFormat = keyof typeof SUBJECT_FORMATS;
export const SUBJECT_FORMAT_IDS = Object.keys(SUBJECT_FORMATS) as SubjectFormat[];

export const DEFAULT_SUGGESTIONS = { threshold: 0.3, most: 10 };
const THRESHOLD = 'The threshold must be a number from 0 to 1.';

export const sourceCode = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z\d][a-z\d./-]{0,39}$/, 'A source code is one short word, such as stw, lcsh or local.');

export const dspaceColumn = z
  .string()
  .trim()
  .regex(
    /^\w+(\.[\w-]+){1,2}(\[[\w*-]*\])?$/,
    'A DSpace column is written like dc.subject or dc.subject.lcsh[en].',
  );

export const subjectExport = z.object({
  set: documentSet,
  vocabularies: z.array(z.int()).min(1, 'Choose a vocabulary.'),
  as: z.enum(SUBJECT_FORMAT_IDS),
  /** Of the labels. Null for each vocabulary's own. */
  language: z.string().nullable().default(null),
  /** Which unreviewed suggestions go out too. Null for none. */
  suggestions: z
    .object({
      threshold: z.number(THRESHOLD).min(0, THRESHOLD).max(1, THRESHOLD),
      most: z.int('k must be a whole number.').min(1, 'k must be 1 or more.'),
      /** These suggest afresh, in place of the suggestions that are stored. */
      from: z.array(suggesting).default([]),
    })
    .nullable()
    .default(null),
  onlyGained: z.boolean().default(false),
  /** Null for the column that the documents came with, or else dc.subject. */
  column: dspaceColumn.nullable().default(null),
  rowFor: z.enum(['subject', 'document']).default('subject'),
});
export type SubjectExport = z.infer<typeof subjectExport>;

export interface SubjectExportReport {
  /** The numbers of the documents that go out. */
  numbers: number[];
  /** Documents that gain a subject, and the subjects that they gain. */
  gained: number;
  added: number;
  /** Where the first of them is in `numbers`. */
  firstGain: number | null;
  /** About documents that the format cannot hold, which are left out. */
  errors: string[];
  warnings: string[];
}

export interface SubjectPreview {
  id: string;
  title: string;
  content:
    | { lines: { text: string; isNew?: boolean; isHeading?: boolean }[] }
    | { columns: string[]; rows: Cell[][] };
}

export const subjectExportInputs = {
  'subjects.sourceCode': z.object({ vocabulary: z.int() }),
  'subjects.setSourceCode': z.object({ vocabulary: z.int(), code: sourceCode }),
  'subjects.survey': subjectExport,
  'subjects.preview': subjectExport.extend({ number: z.int() }),
  /** KEA and Annif folders are zipped if the path ends in `.zip`. */
  'subjects.export': subjectExport.extend({ path: z.string().min(1) }),
};

export interface SubjectExportOutputs {
  /** What MARC calls the vocabulary: the code that was set, or else a guess from its URIs. */
  'subjects.sourceCode': string;
  'subjects.setSourceCode': null;
  /** What an export would report. Writes nothing. */
  'subjects.survey': SubjectExportReport;
  'subjects.preview': SubjectPreview;
  'subjects.export': SubjectExportReport;
}
