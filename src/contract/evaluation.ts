import { z } from 'zod';
import { page } from './conventions';
import { documentSet } from './documents';

/** As many as there are colours to tell apart. */
export const MOST_CHARTED = 6;
export const MOST_COMBINATIONS = 1000;
/** Compared when none is chosen: the default, the plainest, and the best known of three families. */
export const KEYPHRASE_METHODS_AT_FIRST = ['auto', 'tfidf', 'kp-miner', 'yake', 'multipartiterank'];

/** A method, which is cross-validated if it needs training, or a stored model. */
const contender = z.union([
  z.object({ model: z.int() }),
  z.object({ method: z.string(), options: z.record(z.string(), z.unknown()).default({}) }),
]);
export type Contender = z.infer<typeof contender>;

const whole = (name: string, least: number, most: number): z.ZodInt => {
  const message = `${name} must be a whole number from ${least} to ${most}.`;
  return z.int(message).min(least, message).max(most, message);
};

const trial = z.object({
  set: documentSet,
  k: whole('k', 1, 100).default(10),
  folds: whole('The number of folds', 2, 20).default(5),
  /** Deals the folds and draws the bootstrap's samples. */
  seed: whole('The seed', 1, 1_000_000).default(1),
});

const contenders = (most: number): z.ZodArray<typeof contender> =>
  z
    .array(contender)
    .min(1, 'Choose a method or a model to evaluate.')
    .max(most, `An evaluation takes ${most} methods and models at most.`);

const learningCurve = z.boolean().default(false);

export const accuracySettings = trial.extend({
  vocabulary: z.int(),
  contenders: contenders(MOST_CHARTED),
  learningCurve,
});
export type AccuracySettings = z.infer<typeof accuracySettings>;

export const matching = z.enum(['stemmed', 'exact']);
export type Matching = z.infer<typeof matching>;

const keyphraseTrial = trial.extend({ matching: matching.default('stemmed') });
export type KeyphraseTrial = z.infer<typeof keyphraseTrial>;

export const keyphraseSettings = keyphraseTrial.extend({ contenders: contenders(40), learningCurve });
export type KeyphraseSettings = z.infer<typeof keyphraseSettings>;

const optionValue = z.union([z.string(), z.number(), z.boolean()]);
export type OptionValue = z.infer<typeof optionValue>;

export const searchSettings = keyphraseTrial.extend({
  method: z.string(),
  /** The values to try for each option. The other options keep their defaults. */
  grid: z.record(z.string(), z.array(optionValue).min(1, 'Give an option at least one value to try.')),
});
export type SearchSettings = z.infer<typeof searchSettings>;

const subjectSource = z.discriminatedUnion('from', [
  z.object({ from: z.literal('record') }),
  z.object({ from: z.literal('review'), by: z.string().nullable() }),
  z.object({ from: z.literal('field'), field: z.string().min(1) }),
]);
export type SubjectSource = z.infer<typeof subjectSource>;

const indexer = z.object({ set: documentSet, source: subjectSource });
export type Indexer = z.infer<typeof indexer>;

/** The two indexers' documents are matched by id. */
export const consistencySettings = z.object({ vocabulary: z.int(), indexers: z.tuple([indexer, indexer]) });
export type ConsistencySettings = z.infer<typeof consistencySettings>;

/** A mean over documents, with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const MEASURES = ['precision', 'recall', 'f1', 'ndcg', 'ap'] as const;
export type Measure = (typeof MEASURES)[number];

/** In how many documents each of two sides gave an answer. The gold is always the first side. */
export interface Disagreement {
  /** A concept's URI, or a phrase as it is matched. */
  answer: string;
  label: string;
  both: number;
  onlyFirst: number;
  onlySecond: number;
}

export interface ContenderResult {
  /** A method's id, or a model's name. */
  id: string;
  name: string;
  /** A keyphrase method's name in the literature. */
  technicalName?: string;
  tested: 'untrained' | 'cross-validated' | 'stored';
  /** How many of the documents a stored model was trained on. */
  seen: number;
  measures: Record<Measure, Estimate>;
  pooled: Record<Measure, number>;
  /** From k = 1. */
  byK: Record<Measure, number>[];
  /** Empty unless it was asked for and the method learns. */
  learning: { documents: number; f1: Estimate }[];
  missed: Disagreement[];
  wronglyGiven: Disagreement[];
}

export interface SubjectContender extends ContenderResult {
  thresholds: { threshold: number; precision: number; recall: number; f1: number; perDocument: number }[];
  bestThreshold: number;
  calibration: {
    error: number;
    bins: { from: number; to: number; count: number; meanScore: number; shareRight: number }[];
  };
}

export const WRONG_KINDS = [
  'frequency',
  'syntactic',
  'evaluation',
  'redundancy',
  'overgeneration',
  'other-wrong',
] as const;
export const MISSED_KINDS = ['absent', 'semantic', 'infrequency', 'other-missed'] as const;
export type ErrorKind = (typeof WRONG_KINDS | typeof MISSED_KINDS)[number];

export interface ErrorShare {
  kind: ErrorKind;
  count: number;
  /** Of the wrong phrases or of the missed ones, as the kind may be. */
  share: Estimate;
  /** `related` is the other phrase that the rule rests on. */
  examples: { number: number; id: string; title: string; phrase: string; related: string | null }[];
}

/** The phrases that are in the text, or those that are not, against the same part of the gold. */
export interface PartScore {
  /** Those that have such gold. */
  documents: number;
  recall: Estimate;
  f1: Estimate;
}

export interface KeyphraseContender extends ContenderResult {
  /** For each document, among its first k phrases. */
  rightMultiWord: number;
  meanLength: number;
  present: PartScore;
  absent: PartScore;
  wrongCount: number;
  missedCount: number;
  errors: ErrorShare[];
}

interface Findings {
  /** How many were scored. */
  documents: number;
  /** Reasons to distrust the figures. */
  warnings: string[];
  notes: string[];
}

/** The difference in F1, and in how many documents each side did better. */
export interface Difference {
  difference: Estimate;
  wins: number;
  losses: number;
}

export interface Standings<Contender = ContenderResult> {
  documents: number;
  goldPerDocument: number;
  /** Highest F1 first. */
  contenders: Contender[];
  /** By place in `contenders`: every pair of those that are charted, and the best fair one with each of the rest. */
  comparisons: ({ first: number; second: number } & Difference)[];
}

export interface AccuracyResult extends Findings, Standings<SubjectContender> {
  kind: 'accuracy';
  settings: AccuracySettings;
  /** The share of the gold that is named in its document. */
  reach: number;
}

export interface KeyphraseResult extends Findings, Standings<KeyphraseContender> {
  kind: 'keyphrases';
  settings: KeyphraseSettings;
  /** The shares of the gold that are in the text and out of it, their ratio, and the best that extraction could score at k. */
  presence: { idp: number; odp: number; rio: number | null; ceiling: { recall: number; f1: number } };
  /** In words. */
  goldLength: number;
  goldMultiWord: number;
}

export interface SearchCell {
  /** Every option of the grid. */
  options: Record<string, OptionValue>;
  isDefault: boolean;
  f1: Estimate;
  /** The k at which its F1 is highest. */
  peak: { k: number; f1: number };
}

export interface SearchResult extends Findings {
  kind: 'search';
  settings: SearchSettings;
  /** The method's. */
  name: string;
  titles: Record<string, string>;
  /** Highest F1 first. The defaults are always among them. */
  cells: SearchCell[];
  /** Each fold under the cell that did best on the others, and its lead over the defaults. */
  heldOut: { f1: Estimate } & Difference;
}

export interface CorpusScores {
  name: string;
  idp: number;
  rio: number | null;
  /** By place in the evaluation's `contenders`. Null where there is no fair score. */
  f1s: (Estimate | null)[];
}

export interface ConsistencyResult extends Findings {
  kind: 'consistency';
  settings: ConsistencySettings;
  indexers: { name: string; perDocument: number }[];
  rolling: Estimate;
  hooper: Estimate;
  disagreements: Disagreement[];
}

export type EvaluationResult = AccuracyResult | KeyphraseResult | SearchResult | ConsistencyResult;

export interface EvaluationHeading {
  id: number;
  kind: EvaluationResult['kind'];
  title: string;
  /** The vocabulary's name at the time. Null for keyphrases. */
  vocabulary: string | null;
  /** ISO 8601. */
  madeAt: string;
  /** Of Headword. */
  version: string;
}

export type Evaluation<Result = EvaluationResult> = EvaluationHeading & Result;

/** One document's answers, as labels, by which side gave them. */
export interface ComparedDocument {
  number: number;
  id: string;
  title: string;
  f1: number;
  both: string[];
  onlyFirst: string[];
  onlySecond: string[];
}

export const evaluationInputs = {
  'evaluations.accuracy': accuracySettings,
  'evaluations.keyphrases': keyphraseSettings,
  'evaluations.search': searchSettings,
  'evaluations.consistency': consistencySettings,
  'evaluations.acrossCorpora': z.object({ id: z.int() }),
  'evaluations.reviewers': z.object({ vocabulary: z.int() }),
  'evaluations.list': z.object({}),
  'evaluations.open': z.object({ id: z.int() }),
  'evaluations.delete': z.object({ id: z.int() }),
  'evaluations.documents': z.object({
    id: z.int(),
    /** A place in `contenders`, or 0 for the second indexer. */
    contender: z.int().min(0),
    /** Keeps the documents in which only one side gave this answer. */
    disputed: z.object({ answer: z.string(), by: z.enum(['first', 'second', 'either']) }).optional(),
    ...page,
  }),
};

export interface EvaluationOutputs {
  /** This and the next three keep what they find in the project. */
  'evaluations.accuracy': Evaluation<AccuracyResult>;
  'evaluations.keyphrases': Evaluation<KeyphraseResult>;
  'evaluations.search': Evaluation<SearchResult>;
  'evaluations.consistency': Evaluation<ConsistencyResult>;
  /** That evaluation, and each other set's latest scores for its contenders at the same k and matching. */
  'evaluations.acrossCorpora': CorpusScores[];
  'evaluations.reviewers': string[];
  'evaluations.list': EvaluationHeading[];
  'evaluations.open': Evaluation;
  'evaluations.delete': null;
  /** Lowest F1 first. */
  'evaluations.documents': { total: number; rows: ComparedDocument[] };
}
