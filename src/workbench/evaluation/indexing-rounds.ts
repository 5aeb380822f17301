import type { Contender, Standings, SubjectContender } from '../../contract/evaluation';
import { calibrationError } from '../../core/evaluation/calibration-error';
import type { Fold } from '../../core/evaluation/folds';
import { ratio, sum } from '../../core/evaluation/measures';
import { bestThreshold, thresholdCurve } from '../../core/evaluation/thresholds';
import type { Suggester } from '../../core/indexing/method';
import { indexingMethod } from '../../core/indexing/methods';
import { finderFor } from '../../core/indexing/subject-finder';
import type { Progress } from '../../core/progress';
import { withText, type IndexedDocument } from '../indexing/examples';
import { optionsFor } from '../indexing/method-options';
import { readTitled, settingFor } from '../indexing/setting';
import { suggesterFor } from '../indexing/suggesters';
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
export function playRound(round: Round, task: TaskContext): Answer[][] {
  const { training, testing, depth } = round;
  const progress = task.stage('Testing');
  const start = training.length > 0 ? SHARE_IN_TRAINING : 0;
  const suggest = suggesterOf(round, task, (done) => progress(done * start));
  return testing.map(({ brief }, i) => {
    progress(start + ((1 - start) * i) / testing.length);
    const best = suggest(readTitled(task.project, [brief])[0]).slice(0, depth);
    return best.map(({ uri, score }) => ({ answer: uri, score }));
  });
}

function suggesterOf(
  { vocabulary, contender, training }: Round,
  task: TaskContext,
  progress: Progress,
): Suggester {
  if ('model' in contender) return suggesterFor(task, { vocabulary, model: contender.model }).suggest;
  const method = indexingMethod(contender.method);
  const setting = settingFor(task, vocabulary);
  const options = optionsFor(method, contender.options);
  const learned = method.train?.(withText(task.project, training), setting, options, progress).learned;
  return method.suggester(learned ?? null, setting);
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
