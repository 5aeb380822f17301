import { z } from 'zod';
import { page } from './conventions';
import type { Highlight } from './documents';
import { selectionSettings, type Keyword, type PassagePage, type Selection } from './selection';

/** As many as there are colours for lines. */
export const MOST_CHARTED = 6;
/** A period with fewer documents is marked as small. */
export const SMALL_PERIOD = 20;
/** The length of the lists that methods are compared by, as in the paper's table 4. */
export const COMPARED_KEYWORDS = 50;

const DATE = String.raw`\d{4}(?:-\d\d){0,2}`;
const RANGE = new RegExp(String.raw`^(${DATE})?\s*(?:\.\.|[-–—]|to)\s*(${DATE})?$`);
const ONE_DATE = new RegExp(`^${DATE}$`);

const isOnCalendar = (date: string): boolean => new Date(date).toJSON()?.startsWith(date) ?? false;

/** The ends of a period as a person types it, with '' for an open one; null if it is no period. */
export function endsOf(typed: string): [from: string, to: string] | null {
  const [, from = '', to = ''] = ONE_DATE.test(typed) ? ['', typed, typed] : (RANGE.exec(typed) ?? []);
  const ends = [from, to].filter(Boolean);
  const isInOrder = from.slice(0, to.length) <= to;
  return ends.length > 0 && ends.every(isOnCalendar) && isInOrder ? [from, to] : null;
}

export const splitRanges = (typed: string): string[] =>
  [...new Set(typed.split(/[,;]/).map((range) => range.trim()))].filter(Boolean);

export const ranges = z
  .array(
    z.string().refine((typed) => endsOf(typed) !== null, {
      error: ({ input }) =>
        `“${input}” is not a period. Write it like 2019, 2006..2012 or 2025-03..2025-06, with the earlier date first.`,
    }),
  )
  .min(1, 'Give at least one period, such as 2006..2012.');

export const trendSettings = z.object({
  /** Its target is the collection that is divided into periods. */
  selection: selectionSettings,
  /** Sets each period against the collection alone, whatever the selection's context. */
  within: z.boolean().default(false),
  /** Null is years, or months where the dates allow and span under three years. */
  periods: z.union([z.enum(['year', 'month']), ranges]).nullable(),
});
export type TrendSettings = z.infer<typeof trendSettings>;

/** A candidate has a key. A typed term has none, and need not be a candidate. */
const termName = z.object({ term: z.string().trim().min(1).max(200), key: z.string().optional() });
export type TermName = z.infer<typeof termName>;

const comparison = z.object({
  /** Null, or a label that no period has, is the latest period that is well under way. */
  period: z.string().nullable().default(null),
  /** All earlier periods, the last that has documents, or so many before it. One that is not on offer is all. */
  against: z.union([z.enum(['earlier', 'previous']), z.int().min(2)]).default('earlier'),
});
export type ChangeComparison = z.infer<typeof comparison>;

export const trendDraft = z.object({
  settings: trendSettings,
  comparison: comparison.prefault({}),
  /** Null leaves the choice to Headword. */
  charted: z.array(termName).max(MOST_CHARTED).nullable().default(null),
});
export type TrendDraft = z.infer<typeof trendDraft>;

export interface PeriodSummary {
  /** `2019`, `2019-03`, or a range as it was typed. */
  label: string;
  documents: number;
  words: number;
  /** The dates that the collection covers, where that is only a part of the period. */
  partial: { from: string; to: string } | null;
}

export interface PeriodKeywords extends PeriodSummary, Pick<Selection, 'correspondence'> {
  keywords: Keyword[];
}

export interface Trends {
  settings: TrendSettings;
  by: 'year' | 'month' | 'range';
  periods: PeriodKeywords[];
  collection: { documents: number; words: number };
  /** What stands in the background besides the collection. */
  context: Selection['context'] | null;
  notes: string[];
}

/** Per million words, with a 95% interval. */
export interface Rate {
  count: number;
  documents: number;
  words: number;
  rate: number;
  low: number;
  high: number;
}

export interface Series extends TermName {
  /** For each period; null where it has no words. */
  rates: (Rate | null)[];
}

export const CHANGE_KINDS = ['new', 'rising', 'fading'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface TermChange extends TermName {
  now: Rate;
  before: Rate;
  /** The likelihood-ratio statistic, allowing for clustering. */
  strength: number;
  /** Whether it stands after allowing for the number of terms tested. */
  isClear: boolean;
}

/** Something to compare a period with. */
export interface Baseline {
  against: ChangeComparison['against'];
  /** Such as "the 5 years before (2015–2019)". */
  name: string;
}

export interface Changes extends Record<ChangeKind, TermChange[]> {
  period: string;
  /** What it is compared with, and the labels of the periods there that have documents. Null if nothing came before. */
  baseline: (Baseline & { documents: number; periods: string[] }) | null;
  /** Those on offer. */
  baselines: Baseline[];
}

const settings = trendSettings;
const occurrences = { settings, term: termName };

export const trendInputs = {
  'trends.run': settings,
  'trends.series': z.object({ settings, terms: z.array(termName).max(100) }),
  'trends.changes': z.object({ settings, comparison }),
  'trends.shares': settings,
  'trends.passages': z.object({ ...occurrences, period: z.string().nullable(), ...page }),
  'trends.highlights': z.object({ ...occurrences, document: z.int() }),
  'trends.export': trendDraft.extend({ path: z.string().min(1) }),
  'trends.draft': z.object({}),
  'trends.keep': trendDraft,
};

export interface TrendOutputs {
  /** The collection is counted once and cached, so other periods, methods, k and λ are quick. */
  'trends.run': Trends;
  'trends.series': Series[];
  'trends.changes': Changes;
  /** For each period, the mean share of its top 50's rates that falls in it; null without keywords. */
  'trends.shares': (number | null)[];
  /** In one period or, for null, in all of them. */
  'trends.passages': PassagePage;
  'trends.highlights': Highlight[];
  /** A report for `.html`, and otherwise the keywords, in a format as for `table.export`. */
  'trends.export': null;
  /** The Trends screen's latest settings. */
  'trends.draft': TrendDraft | null;
  'trends.keep': null;
}
