import type { Contender } from '../../contract/evaluation';
import type { Fold } from '../../core/evaluation/folds';
import { bestPhrases } from '../../core/keyphrases/best-phrases';
import type { Collection } from '../../core/keyphrases/collection';
import type { Weigher } from '../../core/keyphrases/method';
import { extractionMethod } from '../../core/keyphrases/methods';
import type { Progress } from '../../core/progress';
import { readCollection, type StoredCollection } from '../extraction/collections';
import { readExamples } from '../extraction/examples';
import { weigherFor } from '../extraction/weighers';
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
  const weigh = await weigherOf(round, collection, task, (done) => progress(done * start));
  return testing.map(({ brief }, i) => {
    progress(start + ((1 - start) * i) / testing.length);
    const text = collection.textOf(documentOf(brief));
    return bestPhrases(text, weigh(text), depth, collection.lexicon).map(({ term }) => term);
  });
}

async function weigherOf(
  { contender, training }: Round,
  collection: Collection,
  task: TaskContext,
  progress: Progress,
): Promise<Weigher> {
  if ('model' in contender || training.length === 0)
    return weigherFor(
      { project: task.project, share: task.share, ask: task.ask, stage: () => progress },
      contender,
      collection,
    ).weigh;
  const method = extractionMethod(contender.method);
  const options = method.options.parse(contender.options);
  const briefs = training.map(({ brief }) => brief);
  const own = await readExamples(task.project, briefs, () => progress(0));
  const learned = method.train?.(own.examples, own.collection, options, progress).learned;
  return method.weigher(collection, options, learned, () => progress(1));
}
