import type { AccuracyResult, AccuracySettings } from '../../contract/evaluation';
import type { JobOptions } from '../../contract/jobs';
import type { Services } from '../services';
import type { Comparisons } from './comparisons';
import { playEntrants } from './entrants';
import { depthFor } from './scoring';

export async function measureAccuracy(
  settings: AccuracySettings,
  { analyses, pool }: Services,
  job: JobOptions,
): Promise<{ result: AccuracyResult; comparisons: Comparisons }> {
  await analyses.bringUpToDate(job);
  const { documents, entrants, warnings, notes } = await pool.run('planAccuracy', settings, job);
  const { vocabulary, k } = settings;
  const answered = await playEntrants(
    entrants,
    documents,
    (round, part) => pool.run('playRound', { ...round, vocabulary, depth: depthFor(k) }, part),
    pool.threads,
    job,
  );
  const { scores, comparisons, reach } = await pool.run(
    'scoreIndexing',
    { settings, documents, answered },
    job,
  );
  return { result: { kind: 'accuracy', settings, ...scores, reach, warnings, notes }, comparisons };
}
