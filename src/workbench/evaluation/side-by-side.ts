import type { JobOptions } from '../../contract/jobs';
import { ratio, sum } from '../../core/evaluation/measures';

/** Each thread holds a model in training, so memory sets the limit before the cores do. */
const MOST_AT_ONCE = 4;

export interface Piece<Result> {
  /** Its cost, beside the others'. */
  weight: number;
  run: (job: JobOptions) => Promise<Result>;
}

/**
 * Runs pieces of work as one job, the heaviest first, and stops them all if one fails. Only a few are handed to the
 * pool at a time, so that the window's other calls do not queue behind them all.
 */
export async function runSideBySide<Result>(
  pieces: Piece<Result>[],
  threads: number,
  stage: string,
  { signal, onProgress }: JobOptions,
): Promise<Result[]> {
  const failed = new AbortController();
  const stop = AbortSignal.any([failed.signal, ...(signal ? [signal] : [])]);
  const waiting = [...pieces.keys()].sort((a, b) => pieces[b].weight - pieces[a].weight).values();
  const results: Result[] = [];
  const shares = pieces.map(() => 0);
  const report = (i: number, share: number): void => {
    shares[i] = Math.max(shares[i], share);
    const done = ratio(
      sum(pieces.map(({ weight }, j) => weight * shares[j])),
      sum(pieces.map(({ weight }) => weight)),
    );
    const finished = shares.filter((each) => each === 1).length;
    onProgress?.({ stage, done, detail: `${finished} of ${pieces.length} rounds done` });
  };
  const work = async (): Promise<void> => {
    for (const i of waiting) {
      report(i, 0);
      results[i] = await pieces[i].run({ signal: stop, onProgress: ({ done }) => report(i, done) });
      report(i, 1);
    }
  };
  const lanes = Array.from({ length: Math.min(threads, MOST_AT_ONCE) }, work);
  await Promise.all(lanes.map((lane) => lane.catch((error: unknown) => failed.abort(error))));
  failed.signal.throwIfAborted();
  return results;
}
