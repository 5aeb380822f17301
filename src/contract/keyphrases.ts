import { z } from 'zod';
import { page } from './conventions';
import { documentSet, type DocumentSet, type Highlight } from './documents';
import { extracting, type ScoredTerm } from './extraction';
import type { ListSummary } from './selection';

export const MOST_KEYPHRASES = 100;
export const MOST_SIDE_BY_SIDE = 6;
export const MOST_COMMON = 1000;
export const TOPICS = { fewest: 2, usual: 20, most: 100 };
export const LONGEST_PHRASE = 200;
const LONGEST_PASTED = 500_000;

/** Corrections are fields of the document, so they are filtered on, exported and undone like any other. */
export const CORRECTION_FIELDS = {
  corrected: 'keyphrases corrected',
  imported: 'imported keywords',
  rejected: 'rejected keyphrases',
} as const;

export interface LocatedPhrase {
  /** The same for phrases with the same stems. */
  key: number;
  term: string;
  /** Empty for a phrase that is not in the text. */
  highlights: Highlight[];
}

export interface RankedPhrase extends LocatedPhrase {
  score: number;
}

/** `imported` and `accepted` phrases are the document's keywords. */
export type Standing = 'imported' | 'accepted' | 'rejected';

export interface DocumentPhrases {
  document: number;
  /** Best first, for each method asked for. */
  lists: RankedPhrase[][];
  /** The document's keywords, and the phrases that were rejected for it. */
  own: (LocatedPhrase & { standing: Standing })[];
}

export interface PastedPhrases {
  title: string;
  text: string;
  language: string;
  phrases: RankedPhrase[];
  notes: string[];
}

export interface KeyphraseRun {
  id: number;
  set: DocumentSet;
  /** The method or model, in words. */
  foundBy: string;
  k: number;
  documents: number;
  /** ISO 8601. */
  at: string;
  notes: string[];
}

export interface DocumentResult {
  number: number;
  id: string;
  title: string;
  /** Without those that have been rejected or blocked. */
  phrases: ScoredTerm[];
  keywords: string[];
}

export interface CommonPhrase {
  key: number;
  term: string;
  documents: number;
}

/** A document or, in a small collection, a passage. `share` is how much of it is on the topic. */
export interface TopicExample {
  number: number;
  title: string;
  opening: string;
  share: number;
}

export interface CorpusTopic {
  share: number;
  words: { word: string; weight: number }[];
  examples: TopicExample[];
}

const K_RANGE = `The number of keyphrases must be a whole number from 1 to ${MOST_KEYPHRASES}.`;
const k = z.int(K_RANGE).min(1, K_RANGE).max(MOST_KEYPHRASES, K_RANGE).default(10);
const set = documentSet;
const several = z.array(extracting).min(1).max(MOST_SIDE_BY_SIDE);
const run = z.int();
const phrase = z
  .string()
  .overwrite((text) => text.toWellFormed().normalize().replace(/\s+/g, ' ').trim())
  .max(LONGEST_PHRASE, `A keyphrase can have ${LONGEST_PHRASE} characters at most.`)
  .regex(/[\p{L}\p{N}]/u, 'A keyphrase needs a letter or a digit.');

export const keyphraseInputs = {
  'keyphrases.documents': z.object({ set, ...page }),
  'keyphrases.position': z.object({ set, document: z.int() }),
  'keyphrases.prepare': z.object({ set, using: several }),
  'keyphrases.find': z.object({ set, document: z.int(), using: several, k }),
  'keyphrases.try': z.object({
    text: z.string().max(LONGEST_PASTED, 'Paste up to 500,000 characters. Import a longer text as a file.'),
    /** Null detects it. */
    language: z.string().nullable().default(null),
    using: extracting,
    k,
  }),
  /** `open` takes a decision back. */
  'keyphrases.correct': z.object({
    document: z.int(),
    phrase,
    verdict: z.enum(['accepted', 'rejected', 'open']),
  }),
  'keyphrases.run': z.object({ set, using: extracting, k }),
  'keyphrases.runs': z.object({}),
  'keyphrases.delete': z.object({ run }),
  /** `having` is a phrase's key. */
  'keyphrases.results': z.object({ run, having: z.number().nullable().default(null), ...page }),
  'keyphrases.common': z.object({ run }),
  'keyphrases.list': z.object({ run, most: z.int().min(1).max(MOST_COMMON) }),
  'keyphrases.topics': z.object({
    set,
    topics: z.int().min(TOPICS.fewest).max(TOPICS.most).default(TOPICS.usual),
  }),
  /** A row for each document, or for each of its phrases. */
  'keyphrases.export': z.object({ run, rows: z.enum(['documents', 'phrases']), path: z.string().min(1) }),
};

export interface KeyphraseOutputs {
  'keyphrases.documents': { total: number; rows: { number: number; title: string; isCorrected: boolean }[] };
  /** Its row in `keyphrases.documents`, or -1. */
  'keyphrases.position': number;
  /** Does the work on the whole set that `keyphrases.find` needs, so that a change of document cannot cancel it. */
  'keyphrases.prepare': { notes: string[] };
  'keyphrases.find': DocumentPhrases;
  /** Stores nothing. */
  'keyphrases.try': PastedPhrases;
  /** A change is one step for `corpora.undo`. */
  'keyphrases.correct': { key: number; isChanged: boolean };
  /** Once it is whole, it replaces a run with the same settings. A cancelled run leaves nothing. */
  'keyphrases.run': KeyphraseRun;
  /** Newest first. */
  'keyphrases.runs': KeyphraseRun[];
  'keyphrases.delete': null;
  'keyphrases.results': { total: number; rows: DocumentResult[] };
  /** Commonest first, and `MOST_COMMON` at most. */
  'keyphrases.common': { distinct: number; phrases: CommonPhrase[] };
  /** Keeps the commonest phrases as a list of candidates for selections. */
  'keyphrases.list': ListSummary;
  /** Greatest first. */
  'keyphrases.topics': { topics: CorpusTopic[]; notes: string[] };
  'keyphrases.export': null;
}
