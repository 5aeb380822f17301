import type { SearchResult, SearchSettings } from '../../contract/evaluation';
import type { JobOptions } from '../../contract/jobs';
import type { Services } from '../services';
import { runSideBySide } from './side-by-side';

/** Untrained cells share the reading of the collection. The number is fixed, so that threads cannot change a result. */
const CELLS_A_ROUND = 8;

export async function searchGrid(
  settings: SearchSettings,
  { analyses, pool }: Services,
  job: JobOptions,
): Promise<SearchResult> {
  await analyses.bringUpToDate(job);
  const plan = await pool.run('planSearch', settings, job);
  const { cells, members, folds } = plan;
  const size = folds.length > 1 ? 1 : CELLS_A_ROUND;
  const pieces = Array.from({ length: Math.ceil(cells.length / size) }, (_, round) => {
    const some = cells.slice(round * size, (round + 1) * size);
    return {
      weight: some.length,
      run: (part: JobOptions) => pool.run('tryCells', { settings, members, folds, cells: some }, part),
    };
  });
  const tried = (await runSideBySide(pieces, pool.threads, 'Trying the settings', job)).flat();
  return pool.run('scoreSearch', { settings, plan, tried }, job);
}
