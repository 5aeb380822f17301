import type { Contender } from '../../contract/evaluation';
import type { Fold } from '../../core/evaluation/folds';
import { bestPhrases } from '../../core/keyphrases/best-phrases';
import type { Collection } from '../../core/keyphrases/collection';
import { anyMethod } from '../../core/keyphrases/methods';
import type { Progress } from '../../core/progress';
import { readCollection, type StoredCollection } from '../extraction/collections';
import { readExamples } from '../extraction/examples';
import { trainMethod } from '../extraction/training';
import { openWeigher, weighEach, weigherFor, type OpenWeigher } from '../extraction/weighers';
import type { TaskContext } from '../task-context';
import { SHARE_IN_TRAINING, type Labelled } from './entrants';

interface Round extends Fold<Labelled> {
  contender: Contender;
  depth: number;
}

export async function playKeyphraseRound(
  round: Round & { members: number[] },
  task: TaskContext,
): Promise<string[][]> {
  const progress = task.stage('Testing');
  const stored = await readCollection(task.project, task.project.documents.briefs(round.members));
  return answerFold(round, stored, task, progress);
}

/** Trains where there is something to train, and gives each testing document's phrases as written, best first. */
export async function answerFold(
  round: Round,
  { collection, documentOf }: StoredCollection,
  task: TaskContext,
  progress: Progress,
): Promise<string[][]> {
  const { training, testing, depth } = round;
  const start = training.length > 0 ? SHARE_IN_TRAINING : 0;
  return weighEach(
    await weigherOf(round, collection, task, (done) => progress(done * start)),
    testing,
    ({ brief }) => collection.textOf(documentOf(brief)),
    (weights, text) => bestPhrases(text, weights, depth, collection.lexicon).map(({ term }) => term),
    task,
    (done) => progress(start + (1 - start) * done),
  );
}

async function weigherOf(
  { contender, training }: Round,
  collection: Collection,
  task: TaskContext,
  progress: Progress,
): Promise<OpenWeigher> {
  if ('model' in contender || training.length === 0)
    return weigherFor(
      { project: task.project, share: task.share, ask: task.ask, stage: () => progress },
      contender,
      collection,
    );
  const method = anyMethod(contender.method);
  const { options } = contender;
  const briefs = training.map(({ brief }) => brief);
  const own = await readExamples(task.project, briefs, () => progress(0));
  const { learned, embedder } = await trainMethod(task, method, options, own, progress);
  const model = { name: method.name, learned, embedder };
  return openWeigher({ method, options, model }, collection, () => progress(1));
}
