import type { KeyphraseResult, KeyphraseSettings } from '../../contract/evaluation';
import type { JobOptions } from '../../contract/jobs';
import type { Services } from '../services';
import type { Comparisons } from './comparisons';
import { playEntrants } from './entrants';
import { depthFor } from './scoring';

export async function measureKeyphrases(
  settings: KeyphraseSettings,
  { analyses, pool }: Services,
  job: JobOptions,
): Promise<{ result: KeyphraseResult; comparisons: Comparisons }> {
  await analyses.bringUpToDate(job);
  const { members, documents, entrants, warnings, notes } = await pool.run('planKeyphrases', settings, job);
  const answered = await playEntrants(
    entrants,
    documents,
    (round, part) => pool.run('playKeyphraseRound', { ...round, members, depth: depthFor(settings.k) }, part),
    pool.threads,
    job,
  );
  const { scores, comparisons } = await pool.run('scoreKeyphrases', { settings, documents, answered }, job);
  return { result: { kind: 'keyphrases', settings, ...scores, warnings, notes }, comparisons };
}
