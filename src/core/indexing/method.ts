import type { z } from 'zod';
import type { TitledDocument } from '../candidates/corpus-document';
import type { Progress } from '../progress';
import type { LexiconPage } from '../text/lexicon';
import type { Term } from '../vocabulary/terms';
import type { Meaning } from './meaning/resemblance';
import type { Subjects } from './subjects';

export type IndexingMethodId = 'labels' | 'kea' | 'maui' | 'classifier' | 'ranker';

/** The most suggestions that a method gives for a document. */
export const MOST_SUGGESTIONS = 100;

export type { TitledDocument };

export interface SubjectDocument extends TitledDocument {
  /** Where an embedding model has read it. */
  meaning?: Meaning;
}

/** A document that people have indexed. */
export interface Example {
  document: SubjectDocument;
  gold: Term[];
  rejected: Term[];
  /** False while its review is unfinished. Nothing is then known of a concept in neither list. */
  isWhole: boolean;
}

/** Undefined where no one has said. */
export const isRightFor = ({ gold, rejected, isWhole }: Example, uri: Term): boolean | undefined =>
  gold.includes(uri) || (isWhole || rejected.includes(uri) ? false : undefined);

export interface Suggestion {
  uri: Term;
  /** From 0 to 1. */
  score: number;
}

/** Gives the best first. A document's suggestions do not depend on the documents before it. */
export type Suggester = (document: SubjectDocument) => Suggestion[];

/** What the documents are indexed against, and the lexicon of their tokens. */
export interface Setting {
  subjects: Subjects;
  lexicon: LexiconPage;
}

export interface Training<Learned> {
  /** Objects, arrays, strings, numbers and typed arrays. It names concepts by URI and words by text, so it serves in any project. */
  learned: Learned;
  /** For the examples or a sample of them, what was suggested without sight of its gold, where training finds that anyway. */
  heldOut?: Map<Example, Suggestion[]>;
}

export interface IndexingMethod<Options = unknown, Learned = unknown> {
  id: IndexingMethodId;
  /** In plain words. */
  name: string;
  /** The name in the literature. */
  technicalName: string;
  summary: string;
  citation: string;
  /** An object whose fields all have defaults, and a `title` in their metadata. One named `embeddings` asks for documents with their meaning. */
  options: z.ZodType<Options>;
  /** Raise this when `learned` changes its layout or meaning. */
  version: number;
  /** Absent where the method needs no examples. */
  train?(examples: Example[], setting: Setting, options: Options, progress: Progress): Training<Learned>;
  /** The vocabulary may have changed since training. */
  suggester(learned: Learned, setting: Setting): Suggester;
}

/** Ties go by URI, so that the order does not depend on the vocabulary's numbering. */
export const bestFirst = (suggestions: Suggestion[]): Suggestion[] =>
  suggestions.sort((a, b) => b.score - a.score || (a.uri < b.uri ? -1 : 1)).slice(0, MOST_SUGGESTIONS);
