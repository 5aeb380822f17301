import type { Contender, Standings, SubjectContender } from '../../contract/evaluation';
import { calibrationError } from '../../core/evaluation/calibration-error';
import type { Fold } from '../../core/evaluation/folds';
import { ratio, sum } from '../../core/evaluation/measures';
import { bestThreshold, thresholdCurve } from '../../core/evaluation/thresholds';
import { indexingMethod } from '../../core/indexing/methods';
import { finderFor } from '../../core/indexing/subject-finder';
import type { Progress } from '../../core/progress';
import type { IndexedDocument } from '../indexing/examples';
import { readForSubjects } from '../indexing/meaning';
import { optionsFor } from '../indexing/method-options';
import { readTitled, settingFor } from '../indexing/setting';
import { suggesterFor, type OpenSuggester } from '../indexing/suggesters';
import { comparersFor, readForTraining } from '../indexing/training';
import type { TaskContext } from '../task-context';
import { openVocabulary } from '../vocabulary/open-vocabulary';
import type { Comparisons } from './comparisons';
import { SHARE_IN_TRAINING } from './entrants';
import type { Plan } from './indexing-plan';
import { scoreContenders, type Answered } from './scoring';

interface Answer {
  answer: string;
  /** From 0 to 1. */
  score: number;
}

interface Round extends Fold<IndexedDocument> {
  vocabulary: number;
  contender: Contender;
  depth: number;
}

/** Trains where there is something to train, and answers for each testing document. */
export async function playRound(round: Round, task: TaskContext): Promise<Answer[][]> {
  const { training, testing, depth } = round;
  const progress = task.stage('Testing');
  const start = training.length > 0 ? SHARE_IN_TRAINING : 0;
  const open = await suggesterOf(round, task, (done) => progress(done * start));
  const answers: Answer[][] = [];
  for await (const [i, document] of readForSubjects(
    task,
    open,
    testing.map(({ brief }) => brief),
  )) {
    progress(start + ((1 - start) * i) / testing.length);
    const best = open.suggest(document).slice(0, depth);
    answers.push(best.map(({ uri, score }) => ({ answer: uri, score })));
  }
  return answers;
}

async function suggesterOf(
  { vocabulary, contender, training }: Round,
  task: TaskContext,
  progress: Progress,
): Promise<Omit<OpenSuggester, 'name'>> {
  if ('model' in contender) return suggesterFor(task, { vocabulary, model: contender.model });
  const method = indexingMethod(contender.method);
  const setting = settingFor(task, vocabulary);
  const options = optionsFor(method, contender.options);
  const comparers = comparersFor(task, options, training);
  let learned: unknown = null;
  if (method.train) {
    const { examples } = await readForTraining(task, setting, comparers, training, () => progress(0));
    learned = method.train(examples, setting, options, progress).learned;
  }
  return { suggest: method.suggester(learned, setting), setting, comparers };
}

export function scoreIndexing(
  { settings, documents, answered }: Pick<Plan, 'settings' | 'documents'> & { answered: Answered<Answer>[] },
  task: TaskContext,
): { scores: Standings<SubjectContender>; comparisons: Comparisons; reach: number } {
  const { vocabulary, k, seed } = settings;
  const {
    thesaurus,
    settings: { language },
  } = openVocabulary(task, vocabulary);
  const setting = settingFor(task, vocabulary);
  const progress = task.stage('Finding the subjects in the texts');
  const named = documents.map(({ brief, gold }, i) => {
    progress(i / documents.length);
    const mentions = finderFor(setting).find(readTitled(task.project, [brief])[0]);
    const found = new Set(mentions.map(({ id }) => setting.subjects.uris[id]));
    return gold.filter((uri) => found.has(uri)).length;
  });
  const scoring = {
    documents: documents.map(({ brief, gold }) => ({ ...brief, gold })),
    k,
    seed,
    labelOf: (uri: string): string => thesaurus.name(uri, language),
  };
  return {
    ...scoreContenders(
      answered,
      scoring,
      ({ answers }) => judgeScores(answers, documents, k),
      task.stage('Scoring'),
    ),
    reach: ratio(sum(named), sum(documents.map(({ gold }) => gold.length))),
  };
}

function judgeScores(
  answers: Answer[][],
  documents: IndexedDocument[],
  k: number,
): Pick<SubjectContender, 'thresholds' | 'bestThreshold' | 'calibration'> {
  const judged = documents.map(({ gold }, i) => ({
    gold: gold.length,
    answers: answers[i].map(({ answer, score }) => ({ score, isRight: gold.includes(answer) })),
  }));
  const thresholds = thresholdCurve(judged);
  return {
    thresholds,
    bestThreshold: bestThreshold(thresholds),
    // The long tail of low scores is easy to get right, and would flatter the result.
    calibration: calibrationError(judged.flatMap((document) => document.answers.slice(0, k))),
  };
}
