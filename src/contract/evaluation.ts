import { z } from 'zod';
import { page } from './conventions';
import { documentSet } from './documents';

export const MOST_CONTENDERS = 6;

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

export const accuracySettings = z.object({
  set: documentSet,
  vocabulary: z.int(),
  contenders: z
    .array(contender)
    .min(1, 'Choose a method or a model to evaluate.')
    .max(MOST_CONTENDERS, `An evaluation takes ${MOST_CONTENDERS} methods and models at most.`),
  k: whole('k', 1, 100).default(10),
  folds: whole('The number of folds', 2, 20).default(5),
  /** Deals the folds and draws the bootstrap's samples. */
  seed: whole('The seed', 1, 1_000_000).default(1),
  learningCurve: z.boolean().default(false),
});
export type AccuracySettings = z.infer<typeof accuracySettings>;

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

export const MEASURES = ['precision', 'recall', 'f1', 'ndcg'] as const;
export type Measure = (typeof MEASURES)[number];

/** In how many documents each of two sides gave an answer. The gold is always the first side. */
export interface Disagreement {
  /** A concept's URI. */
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
  tested: 'untrained' | 'cross-validated' | 'stored';
  /** How many of the documents a stored model was trained on. */
  seen: number;
  measures: Record<Measure, Estimate>;
  pooled: Record<Measure, number>;
  /** From k = 1. */
  byK: Record<Measure, number>[];
  /** Empty unless it was asked for and the method learns. */
  learning: { documents: number; f1: Estimate }[];
  thresholds: { threshold: number; precision: number; recall: number; f1: number; perDocument: number }[];
  bestThreshold: number;
  calibration: {
    error: number;
    bins: { from: number; to: number; count: number; meanScore: number; shareRight: number }[];
  };
  missed: Disagreement[];
  wronglyGiven: Disagreement[];
}

interface Findings {
  /** How many were scored. */
  documents: number;
  /** Reasons to distrust the figures. */
  warnings: string[];
  notes: string[];
}

export interface AccuracyResult extends Findings {
  kind: 'accuracy';
  settings: AccuracySettings;
  goldPerDocument: number;
  /** The share of the gold that is named in its document. */
  reach: number;
  /** Highest F1 first. */
  contenders: ContenderResult[];
  /** Every pair, by place in `contenders`: the difference in F1, and in how many documents each did better. */
  comparisons: { first: number; second: number; difference: Estimate; wins: number; losses: number }[];
}

export interface ConsistencyResult extends Findings {
  kind: 'consistency';
  settings: ConsistencySettings;
  indexers: { name: string; perDocument: number }[];
  rolling: Estimate;
  hooper: Estimate;
  disagreements: Disagreement[];
}

export type EvaluationResult = AccuracyResult | ConsistencyResult;

export interface EvaluationHeading {
  id: number;
  kind: EvaluationResult['kind'];
  title: string;
  /** The vocabulary's name at the time. */
  vocabulary: string;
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
  'evaluations.consistency': consistencySettings,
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
  /** This and the next keep what they find in the project. */
  'evaluations.accuracy': Evaluation<AccuracyResult>;
  'evaluations.consistency': Evaluation<ConsistencyResult>;
  'evaluations.reviewers': string[];
  'evaluations.list': EvaluationHeading[];
  'evaluations.open': Evaluation;
  'evaluations.delete': null;
  /** Lowest F1 first. */
  'evaluations.documents': { total: number; rows: ComparedDocument[] };
}
