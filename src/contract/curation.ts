import { z } from 'zod';
import { corpusName, documentSet } from './documents';

export const MOST_STOP_TERMS = 20_000;

const field = z.string().trim().min(1, 'Name the field.').max(200);
const value = z.string().trim().normalize().min(1, 'Give a value.').max(10_000);
const values = z.array(value).max(1000);

/** `field` is `keywords`, `subjects` or one of the documents' own. Letter case is ignored in finding fields and values. */
export const documentEdit = z.discriminatedUnion('kind', [
  /** No values removes the field. */
  z.object({ kind: z.literal('set'), field, values }),
  z.object({ kind: z.literal('add'), field, values }),
  z.object({ kind: z.literal('remove'), field, values }),
  z.object({ kind: z.literal('replace'), field, value, by: value }),
  z.object({ kind: z.literal('rename'), field, to: field }),
  /** As a person writes it. Empty removes the date. */
  z.object({ kind: z.literal('date'), date: z.string().trim() }),
  /** A tag or a name. */
  z.object({ kind: z.literal('language'), language: z.string().trim() }),
  z.object({ kind: z.literal('title'), title: z.string().trim().max(10_000) }),
]);
export type DocumentEdit = z.infer<typeof documentEdit>;

/** These documents of the set's corpus or, for null, the whole set. */
const chosen = z.object({
  set: documentSet,
  numbers: z.instanceof(Int32Array).or(z.array(z.int())).nullable(),
});
export type ChosenDocuments = z.infer<typeof chosen>;

const group = z.array(z.int()).min(2);
const terms = z.object({ terms: z.array(z.string().max(1000, 'Put each term on a line of its own.')) });
const corpus = corpusName;
const nothing = z.object({});

export const curationInputs = {
  'corpora.describe': z.object({ corpus, name: corpusName, description: z.string().trim().max(10_000) }),
  'corpora.delete': z.object({ corpus }),
  'corpora.history': nothing,
  /** With `entry`, only if that is still the latest change. */
  'corpora.undo': z.object({ entry: z.int().optional() }),
  'corpora.redo': nothing,
  'corpora.freeSpace': nothing,
  'documents.edit': chosen.extend({ edit: documentEdit }),
  'documents.delete': chosen,
  'duplicates.find': z.object({ corpus }),
  /** Without `keep`, a group keeps its fullest record. */
  'duplicates.merge': z.object({
    corpus,
    groups: z.array(z.object({ numbers: group, keep: z.int().optional() })),
  }),
  'duplicates.mark': z.object({ corpus, numbers: group, areDistinct: z.boolean() }),
  'stopList.read': nothing,
  'stopList.readFile': z.object({ path: z.string().min(1) }),
  'stopList.write': terms,
  'stopList.add': terms,
};

export interface Change {
  entry: number;
  description: string;
  /** The corpus that it was made in, by its name now. */
  corpus: string | null;
  /** That corpus's name until now, where it has changed. */
  formerName: string | null;
}

export interface CorporaHistory {
  /** Descriptions. */
  undo: string | null;
  redo: string | null;
  changes: number;
  /** Those that the project file still holds. */
  deletedDocuments: number;
  fileBytes: number;
}

export type DuplicateReason = 'doi' | 'text' | 'title';

export interface DuplicateGroup {
  /** The fullest record first. */
  documents: { number: number; id: string }[];
  reasons: DuplicateReason[];
  title: string;
  /** A person has said that these are not duplicates. */
  areDistinct: boolean;
}

/** A null in place of a change means that there was nothing to change. */
export interface CurationOutputs {
  'corpora.describe': Change | null;
  'corpora.delete': Change | null;
  'corpora.history': CorporaHistory;
  'corpora.undo': Change | null;
  'corpora.redo': Change | null;
  /** Forgets the history, removes what was deleted, and shrinks the file. */
  'corpora.freeSpace': { freedBytes: number };
  'documents.edit': Change | null;
  'documents.delete': Change | null;
  'duplicates.find': DuplicateGroup[];
  'duplicates.merge': Change | null;
  'duplicates.mark': Change | null;
  'stopList.read': string[];
  /** The terms in a file. The stop list is not changed. */
  'stopList.readFile': string[];
  'stopList.write': Change | null;
  'stopList.add': Change | null;
}
