import { MEASURES, MOST_CHARTED, type ContenderResult, type Standings } from '../../contract/evaluation';
import { fairPlaces } from '../../contract/evaluation-tables';
import { overlapOf } from '../../core/evaluation/agreement';
import { estimate, pairedDifference } from '../../core/evaluation/bootstrap';
import { mean, meanMeasures, measuresAt, pooledMeasures, type Ranking } from '../../core/evaluation/measures';
import type { Progress } from '../../core/progress';
import {
  disagreements,
  packComparisons,
  type Answer,
  type Comparisons,
  type GoldDocument,
  type LabelOf,
} from './comparisons';

/** How many answers are kept for a document, so that the curves run on past k. */
export const depthFor = (k: number): number => Math.max(k, 20);

export type ContenderHeading = Pick<ContenderResult, 'id' | 'name' | 'technicalName' | 'tested' | 'seen'>;

/** A contender's answers for each document, best first and each once. */
export interface Answered<Given = Answer> {
  heading: ContenderHeading;
  answers: Given[][];
  /** The same after training on so many documents, fewest first. */
  learning: { documents: number; answers: Given[][] }[];
}

interface Scoring {
  documents: GoldDocument[];
  k: number;
  seed: number;
  labelOf: LabelOf;
}

const rankingsOf = ({ documents }: Scoring, answers: Answer[][]): Ranking[] =>
  documents.map(({ gold }, i) => ({ gold: new Set(gold), ranked: answers[i].map(({ answer }) => answer) }));

const f1sOf = (scoring: Scoring, answers: Answer[][]): number[] =>
  rankingsOf(scoring, answers).map((ranking) => measuresAt(ranking, scoring.k).f1);

const topOf = (answers: Answer[], k: number): string[] => answers.slice(0, k).map(({ answer }) => answer);

/** Answers are only strings here, so they may be concepts or phrases. `more` adds what is measured for one kind alone. */
export function scoreContenders<Given extends Answer, More>(
  answered: Answered<Given>[],
  scoring: Scoring,
  more: (contender: Answered<Given>) => More,
  progress: Progress,
): { scores: Standings<ContenderResult & More>; comparisons: Comparisons } {
  const { documents, k, seed, labelOf } = scoring;
  const ranked = answered
    .map((contender) => ({ ...contender, f1s: f1sOf(scoring, contender.answers) }))
    .sort((a, b) => mean(b.f1s) - mean(a.f1s));
  const contenders = ranked.map((contender, i) => {
    progress(i / ranked.length);
    return { ...scoreContender(contender, scoring), ...more(contender) };
  });
  const [best = 0] = fairPlaces(contenders);
  const comparisons = ranked.flatMap(({ f1s }, first) =>
    ranked.flatMap((other, second) =>
      second > first && (second < MOST_CHARTED || first === best)
        ? [{ first, second, ...pairedDifference(f1s, other.f1s, seed) }]
        : [],
    ),
  );
  const goldPerDocument = mean(documents.map(({ gold }) => gold.length));
  const tops = ranked.map(({ answers }) => answers.map((each) => each.slice(0, k)));
  return {
    scores: { documents: documents.length, goldPerDocument, contenders, comparisons },
    comparisons: packComparisons(documents, tops, k, labelOf),
  };
}

function scoreContender({ heading, answers, learning }: Answered, scoring: Scoring): ContenderResult {
  const { documents, k, seed, labelOf } = scoring;
  const rankings = rankingsOf(scoring, answers);
  const each = rankings.map((ranking) => measuresAt(ranking, k));
  const measures = MEASURES.map((name) => [
    name,
    estimate(
      each.map((one) => one[name]),
      seed,
    ),
  ]);
  const overlaps = documents.map(({ gold }, i) => overlapOf(gold, topOf(answers[i], k)));
  return {
    ...heading,
    measures: Object.fromEntries(measures),
    pooled: pooledMeasures(rankings, k),
    byK: Array.from({ length: depthFor(k) }, (_, place) => meanMeasures(rankings, place + 1)),
    learning: learning.map((step) => ({
      documents: step.documents,
      f1: estimate(f1sOf(scoring, step.answers), seed),
    })),
    missed: disagreements(overlaps, ({ onlyFirst }) => onlyFirst, labelOf),
    wronglyGiven: disagreements(overlaps, ({ onlySecond }) => onlySecond, labelOf),
  };
}
