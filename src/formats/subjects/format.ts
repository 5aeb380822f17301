import type { DocumentRecord } from '../../core/record';
import type { Cell } from '../tables/table-writers';
import type { Pieces } from '../write-whole';

/** How a subject or keyphrase came to be given. */
export interface Provenance {
  state: 'catalogued' | 'suggested' | 'accepted' | 'added';
  score: number | null;
  /** Such as `model economics`. */
  suggestedBy: string | null;
  /** ISO 8601. */
  at: string | null;
}

export interface Subject extends Provenance {
  uri: string;
  /** On one line. */
  label: string;
  vocabulary: string;
  /** The vocabulary's MARC source code, such as `lcsh` or `stw`. */
  source: string;
  isCandidate: boolean;
  isInRecord: boolean;
  inBulk: boolean;
  decidedBy: string | null;
}

/** A document on its way out. */
export interface Outgoing {
  record: DocumentRecord;
  /** What the reader of that format kept. */
  original: { format: string; bytes: Uint8Array } | null;
  subjects: Subject[];
  /** Those of the record's subjects that none of the vocabularies has, as they were written. */
  otherSubjects: string[];
  /** Labels of the record's subjects that were rejected in review. */
  rejected: string[];
}

export interface PreviewLine {
  text: string;
  isNew?: boolean;
  /** Names the file that the next lines are in. */
  isHeading?: boolean;
}

export type Preview = { lines: PreviewLine[] } | { columns: string[]; rows: Cell[][] };

export interface Written<Part> {
  part: Part;
  /** How many subjects the record did not have before. */
  added: number;
  preview(): Preview;
}

/** Warnings with the same words are reported once, with the documents that they are about. */
export type Warn = (message: string, example?: string) => void;

export type Content = Uint8Array | Pieces;

export interface SubjectWriter<Part = unknown> {
  /** Throws an `InputError` for a document that the format cannot hold. */
  write(document: Outgoing, warn: Warn): Written<Part>;
  /** A file's content or, for a corpus of files, those files. */
  join(parts: Iterable<Part>): Content | Promise<Content> | { files: Iterable<NamedText> };
}

export type NamedText = [name: string, text: string];

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** What two spellings of one heading have in common. */
export const headingKey = (text: string): string =>
  oneLine(text)
    .normalize()
    .toLowerCase()
    .replace(/ ?-- ?/g, '--')
    .replace(/\.$/, '');

export const isUri = (text: string): boolean => /^(https?:\/\/|urn:)/.test(text);

export const countNew = (subjects: Subject[]): number =>
  subjects.filter(({ isInRecord }) => !isInRecord).length;

/** The subjects whose labels are not among the headings, each label once. */
export function lackedBy(headings: string[], subjects: Subject[]): Subject[] {
  const seen = new Set(headings.map(headingKey));
  return subjects.filter(({ label }) => !seen.has(headingKey(label)) && seen.add(headingKey(label)));
}

export function warnOfRejected({ rejected }: Outgoing, warn: Warn): void {
  for (const label of rejected)
    warn('A subject that was rejected in review stays in the record. Remove it in your catalogue.', label);
}

export const parseOriginal = <Value>(bytes: Uint8Array): Value => JSON.parse(new TextDecoder().decode(bytes));
