import type { AccuracySettings, Contender } from '../../contract/evaluation';
import { Failure } from '../../contract/jobs';
import {
  ENOUGH_DOCUMENTS,
  FEWEST_DOCUMENTS,
  type ModelDescription,
  type TrainingSet,
} from '../../contract/models';
import { InputError } from '../../core/errors';
import { dealFolds, type Fold } from '../../core/evaluation/folds';
import { indexingMethod } from '../../core/indexing/methods';
import type { IndexedDocument } from '../indexing/examples';
import { languageMismatch } from '../indexing/language-mismatch';
import { optionsFor } from '../indexing/method-options';
import { methodOf } from '../indexing/suggesters';
import { describeUnresolved, readGold } from '../models/gold';
import { changesFor } from '../models/vocabulary-changes';
import type { TaskContext } from '../task-context';
import { counted, formatNumber } from '../wording';
import type { ContenderHeading } from './scoring';

/** Of each fold's training documents. Together the smaller ones cost less than the whole. */
const LEARNING_SHARES = [1 / 8, 1 / 4, 1 / 2];

export interface Plan {
  settings: AccuracySettings;
  /** Those that are scored. */
  documents: IndexedDocument[];
  /** For each contender, its folds at each size of training. The last size is the whole. */
  entrants: { contender: Contender; heading: ContenderHeading; sizes: Fold<IndexedDocument>[][] }[];
  warnings: string[];
  notes: string[];
}

const hasGold = ({ gold }: IndexedDocument): boolean => gold.length > 0;

/** An unfinished review may lack right answers, so it is trained on but not scored. */
const canBeScored = (document: IndexedDocument): boolean => document.isWhole && hasGold(document);

const canTrain = (folds: Fold<IndexedDocument>[]): boolean =>
  folds.every(({ training }) => training.filter(hasGold).length >= FEWEST_DOCUMENTS);

export function planAccuracy(settings: AccuracySettings, task: TaskContext): Plan {
  const { vocabulary, set, seed } = settings;
  const { briefs, usable, unresolved } = readGold(task, vocabulary, [set]);
  const documents = usable.filter(canBeScored);
  const { name } = task.project.vocabularies.get(vocabulary);
  if (documents.length === 0)
    throw new InputError(
      [
        `No document has subjects from “${name}” to compare suggestions with.`,
        ...describeUnresolved(unresolved),
        'Import records with their subjects, or finish reviewing some documents.',
      ].join(' '),
    );

  const folds = dealFolds(usable, canBeScored, settings.folds, seed);
  const smaller = (settings.learningCurve ? LEARNING_SHARES : []).map((share) =>
    folds.map(({ training, testing }) => ({
      testing,
      training: training.slice(0, Math.round(share * training.length)),
    })),
  );
  const plan: Plan = { settings, documents, entrants: [], warnings: [], notes: [] };
  for (const contender of settings.contenders) {
    const heading =
      'model' in contender ? modelHeading(task, plan, contender.model) : methodHeading(contender);
    if (plan.entrants.some((other) => other.heading.name === heading.name))
      throw new Failure({ kind: 'usage', message: `${heading.name} is named twice.` });
    const learns = heading.tested === 'cross-validated';
    if (learns && !canTrain(folds))
      throw new InputError(
        `${heading.name} cannot be cross-validated on ${counted(documents.length, 'indexed document')}: each round must have ${FEWEST_DOCUMENTS} left to learn from. Choose more documents, or evaluate label matching.`,
      );
    const sizes = learns ? [...smaller.filter(canTrain), folds] : [[{ training: [], testing: documents }]];
    plan.entrants.push({ contender, heading, sizes });
  }

  const mismatch = languageMismatch(
    task,
    vocabulary,
    documents.map(({ brief }) => brief),
  );
  if (mismatch) plan.warnings.push(mismatch.message);
  if (documents.length < ENOUGH_DOCUMENTS)
    plan.notes.push(
      `With only ${counted(documents.length, 'document')}, the scores and their ranges are rough.`,
    );
  if (documents.length < briefs.length)
    plan.notes.push(
      `Left out ${formatNumber(briefs.length - documents.length)} of ${counted(briefs.length, 'document')}, for having no usable subject or an unfinished review.`,
    );
  if (unresolved.length > 0)
    plan.notes.push(`${describeUnresolved(unresolved).join(' ')} Such subjects do not count as missed.`);
  const reviewed = documents.filter(({ brief }) => brief.subjects.length === 0).length;
  if (reviewed > 0)
    plan.notes.push(
      `The subjects of ${counted(reviewed, 'document')} come from review alone, which favours whatever made the suggestions.`,
    );
  return plan;
}

function methodHeading({ method: id, options }: Extract<Contender, { method: string }>): ContenderHeading {
  const method = indexingMethod(id);
  optionsFor(method, options);
  const changed = Object.entries(options).map(([option, value]) => `${option}=${String(value)}`);
  const name = changed.length > 0 ? `${method.name} (${changed.join(', ')})` : method.name;
  return { id, name, tested: method.train ? 'cross-validated' : 'untrained', seen: 0 };
}

function modelHeading(
  task: TaskContext,
  { settings, documents, warnings, notes }: Plan,
  id: number,
): ContenderHeading {
  const { models } = task.project;
  const model = models.heading<ModelDescription>(id);
  const { name } = model;
  methodOf(name, model.description);
  if (model.vocabulary !== settings.vocabulary)
    throw new InputError(`The model “${name}” was not trained for that vocabulary.`);

  // Two corpora may both number their records from 1, so elsewhere the subjects must be the same too.
  const learned = Map.groupBy(models.training<TrainingSet>(id).documents, (document) => document.id);
  const seen = documents.filter(({ brief, gold }) =>
    learned
      .get(brief.id)
      ?.some(
        (other) =>
          other.corpus === settings.set.corpus ||
          new Set(gold).symmetricDifference(new Set(other.gold)).size === 0,
      ),
  ).length;
  if (seen > 0)
    warnings.push(
      `“${name}” was trained on ${seen < documents.length ? formatNumber(seen) : 'all'} of these ${counted(documents.length, 'document')}, so its scores are too high. Evaluate it on other documents, or cross-validate its method.`,
    );
  const changes = changesFor(task, model);
  if (changes) notes.push(`The vocabulary has changed since “${name}” was trained: ${changes}.`);
  return { id: name, name: `Model “${name}”`, tested: 'stored', seen };
}
