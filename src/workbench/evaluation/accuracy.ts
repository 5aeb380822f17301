import type { AccuracyResult, AccuracySettings } from '../../contract/evaluation';
import type { JobOptions } from '../../contract/jobs';
import { mean } from '../../core/evaluation/measures';
import type { Services } from '../services';
import type { Comparisons } from './comparisons';
import { depthFor, type Answer, type Answered } from './scoring';
import { runSideBySide } from './side-by-side';

export async function measureAccuracy(
  settings: AccuracySettings,
  { analyses, pool }: Services,
  job: JobOptions,
): Promise<{ result: AccuracyResult; comparisons: Comparisons }> {
  await analyses.bringUpToDate(job);
  const { documents, entrants, warnings, notes } = await pool.run('planAccuracy', settings, job);
  const { vocabulary, k } = settings;
  const rounds = entrants.flatMap(({ contender, sizes }) =>
    sizes.flat().map((fold) => ({ ...fold, contender, vocabulary, depth: depthFor(k) })),
  );
  const pieces = rounds.map((round) => ({
    weight: round.training.length + round.testing.length,
    run: (part: JobOptions) => pool.run('playRound', round, part),
  }));
  // They come back in the order of `rounds`, which is the order in which they are taken below.
  const played = await runSideBySide(pieces, pool.threads, 'Training and testing', job);
  let next = 0;
  const answered = entrants.map(({ heading, sizes }): Answered => {
    const steps = sizes.map((folds) => {
      const found = new Map<number, Answer[]>();
      for (const { testing } of folds)
        played[next++].forEach((answers, i) => found.set(testing[i].brief.number, answers));
      return {
        documents: Math.round(mean(folds.map(({ training }) => training.length))),
        answers: documents.map(({ brief }) => found.get(brief.number) ?? []),
      };
    });
    return { heading, answers: steps[steps.length - 1].answers, learning: steps.length > 1 ? steps : [] };
  });
  const { scores, comparisons, reach } = await pool.run(
    'scoreIndexing',
    { settings, documents, answered },
    job,
  );
  return { result: { kind: 'accuracy', settings, ...scores, reach, warnings, notes }, comparisons };
}
