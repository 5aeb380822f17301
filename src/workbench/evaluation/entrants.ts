import type { AccuracySettings, Contender } from '../../contract/evaluation';
import { Failure, type JobOptions } from '../../contract/jobs';
import { ENOUGH_DOCUMENTS, FEWEST_DOCUMENTS, type TrainingSet } from '../../contract/models';
import { InputError } from '../../core/errors';
import { dealFolds, type Fold } from '../../core/evaluation/folds';
import { mean } from '../../core/evaluation/measures';
import type { DocumentBrief } from '../../project/documents';
import { optionsFor } from '../indexing/method-options';
import type { TaskContext } from '../task-context';
import { counted, formatNumber } from '../wording';
import type { Answered, ContenderHeading } from './scoring';
import { runSideBySide } from './side-by-side';

/** Of a round's progress. */
export const SHARE_IN_TRAINING = 0.8;
/** Of each fold's training documents. Together the smaller ones cost less than the whole. */
const LEARNING_SHARES = [1 / 8, 1 / 4, 1 / 2];

/** A document with its subjects or its keyphrases. */
export interface Labelled {
  brief: DocumentBrief;
  gold: string[];
}

export interface Entrant<Document> {
  contender: Contender;
  heading: ContenderHeading;
  /** Its folds at each size of training. The last size is the whole. */
  sizes: Fold<Document>[][];
}

const canTrain = (folds: Fold<Labelled>[]): boolean =>
  folds.every(({ training }) => training.filter(({ gold }) => gold.length > 0).length >= FEWEST_DOCUMENTS);

/** Gives every contender that learns the same folds. */
export function entrantsOf<Document extends Labelled>(
  settings: Pick<AccuracySettings, 'contenders' | 'folds' | 'seed' | 'learningCurve'>,
  usable: Document[],
  canBeScored: (document: Document) => boolean,
  headingOf: (contender: Contender) => ContenderHeading,
): Entrant<Document>[] {
  const documents = usable.filter(canBeScored);
  const folds = dealFolds(usable, canBeScored, settings.folds, settings.seed);
  const smaller = (settings.learningCurve ? LEARNING_SHARES : []).map((share) =>
    folds.map(({ training, testing }) => ({
      testing,
      training: training.slice(0, Math.round(share * training.length)),
    })),
  );
  const names = new Set<string>();
  return settings.contenders.map((contender) => {
    const heading = headingOf(contender);
    if (names.has(heading.name))
      throw new Failure({ kind: 'usage', message: `${heading.name} is named twice.` });
    names.add(heading.name);
    const learns = heading.tested === 'cross-validated';
    if (learns && !canTrain(folds))
      throw new InputError(
        `${heading.name} cannot be cross-validated on ${counted(documents.length, 'indexed document')}: each round must have ${FEWEST_DOCUMENTS} left to learn from. Choose more documents, or a method that needs no training.`,
      );
    const sizes = learns ? [...smaller.filter(canTrain), folds] : [[{ training: [], testing: documents }]];
    return { contender, heading, sizes };
  });
}

export function methodHeading(
  method: Parameters<typeof optionsFor>[0] & { name: string; train?: unknown },
  options: Record<string, unknown>,
): ContenderHeading {
  optionsFor(method, options);
  const changed = Object.entries(options).map(([option, value]) => `${option}=${String(value)}`);
  const name = changed.length > 0 ? `${method.name} (${changed.join(', ')})` : method.name;
  return { id: method.id, name, tested: method.train ? 'cross-validated' : 'untrained', seen: 0 };
}

/** Adds a warning if the model was trained on any of the documents. */
export function storedHeading(
  { project: { models } }: TaskContext,
  {
    settings,
    documents,
    warnings,
  }: { settings: Pick<AccuracySettings, 'set'>; documents: Labelled[]; warnings: string[] },
  id: number,
  isSameGold: (learned: Set<string>, gold: Set<string>) => boolean,
): ContenderHeading {
  const { name } = models.heading(id);
  // Two corpora may both number their records from 1, so elsewhere the gold must be the same too.
  const learned = Map.groupBy(models.training<TrainingSet>(id).documents, (document) => document.id);
  const seen = documents.filter(({ brief, gold }) =>
    learned
      .get(brief.id)
      ?.some(
        (other) => other.corpus === settings.set.corpus || isSameGold(new Set(other.gold), new Set(gold)),
      ),
  ).length;
  if (seen > 0)
    warnings.push(
      `“${name}” was trained on ${seen < documents.length ? formatNumber(seen) : 'all'} of these ${counted(documents.length, 'document')}, so its scores are too high. Evaluate it on other documents, or cross-validate its method.`,
    );
  return { id: name, name: `Model “${name}”`, tested: 'stored', seen };
}

export const roughnessOf = (documents: number): string[] =>
  documents < ENOUGH_DOCUMENTS
    ? [`With only ${counted(documents, 'document')}, the scores and their ranges are rough.`]
    : [];

/** Plays every fold as a round of its own, and puts the answers back in the order of `documents`. */
export async function playEntrants<Document extends Labelled, Given>(
  entrants: Entrant<Document>[],
  documents: Document[],
  play: (round: Fold<Document> & { contender: Contender }, job: JobOptions) => Promise<Given[][]>,
  threads: number,
  job: JobOptions,
): Promise<Answered<Given>[]> {
  const pieces = entrants.flatMap(({ contender, sizes }) =>
    sizes.flat().map((fold) => ({
      weight: fold.training.length + fold.testing.length,
      run: (part: JobOptions) => play({ ...fold, contender }, part),
    })),
  );
  const learns = entrants.some(({ heading }) => heading.tested === 'cross-validated');
  // They come back in the order of `pieces`, which is the order in which they are taken below.
  const played = await runSideBySide(pieces, threads, learns ? 'Training and testing' : 'Testing', job);
  let next = 0;
  return entrants.map(({ heading, sizes }) => {
    const steps = sizes.map((folds) => {
      const found = new Map<number, Given[]>();
      for (const { testing } of folds)
        played[next++].forEach((answers, i) => found.set(testing[i].brief.number, answers));
      return {
        documents: Math.round(mean(folds.map(({ training }) => training.length))),
        answers: documents.map(({ brief }) => found.get(brief.number) ?? []),
      };
    });
    return { heading, answers: steps[steps.length - 1].answers, learning: steps.length > 1 ? steps : [] };
  });
}
