import type { Progress } from '../core/progress';
import type { SharedTask, TaskContext } from './task-context';

/** The first documents are slow, so the pace is judged after this long. */
const TRIAL_MS = 400;

/** Threads take documents one at a time from a shared counter. */
export interface Turns {
  briefs: unknown[];
  next: Int32Array;
}

interface Pace {
  openedAt: number;
  worthSharingMs: number;
  /** Whether the job is known to repay sharing, so that the threads can set up side by side. */
  isLarge?: boolean;
  /** Where memory, and not the pool, is the limit. */
  mostHelpers?: number;
}

export const newCounter = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/**
 * Works on this thread, and calls in the others once the work left is over `worthSharingMs`, and twice what setting up took here.
 * `work` is the task `name`. Its results are by place among the job's documents.
 */
export async function shareIfWorthIt<Result>(
  task: TaskContext,
  name: SharedTask,
  job: Turns,
  { openedAt, worthSharingMs, isLarge, mostHelpers = Infinity }: Pace,
  work: (afterEach: Progress) => Map<number, Result> | Promise<Map<number, Result>>,
): Promise<Map<number, Result>> {
  const most = Math.min(mostHelpers, job.briefs.length);
  let helpers = isLarge ? task.share<Map<number, Result>>(name, job, most) : undefined;
  let startedAt: number | undefined;
  const found = await work((done) => {
    const spent = performance.now() - (startedAt ??= performance.now());
    const left = (spent * (1 - done)) / done;
    if (spent > TRIAL_MS && left > Math.max(worthSharingMs, 2 * (startedAt - openedAt)))
      helpers ??= task.share(name, job, most);
  });
  for (const helper of helpers ?? [])
    if (found.size < job.briefs.length) for (const [i, result] of await helper) found.set(i, result);
  return found;
}
