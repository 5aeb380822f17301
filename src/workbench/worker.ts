import { parentPort } from 'node:worker_threads';
import type { Outcome } from '../contract/jobs';
import { Cancelled } from '../core/errors';
import { Project } from '../project/project';
import { toOutcome } from './failures';
import type { TaskCall, TaskContext, TaskMessage } from './task-context';
import { POOL_TASKS, RESIDENT_TASKS } from './tasks';

const PROGRESS_INTERVAL_MS = 80;

const tasks: Record<string, (input: never, context: TaskContext) => unknown> = {
  ...POOL_TASKS,
  ...RESIDENT_TASKS,
};

const post = (message: TaskMessage): void => parentPort?.postMessage(message);

/** The entry of every thread in the pool. */
export default async function runTask({
  name,
  input,
  projectPath,
  job,
  cancelled,
}: TaskCall): Promise<Outcome<unknown>> {
  let project: Project | undefined;
  let reportedAt = performance.now();
  const stopIfCancelled = (): void => {
    if (Atomics.load(cancelled, 0)) throw new Cancelled();
  };
  const context: TaskContext = {
    get project() {
      return (project ??= Project.snapshot(projectPath));
    },
    stage: (stage) => (done) => {
      stopIfCancelled();
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      post({ job, progress: { stage, done } });
    },
    recruit: (work) => post({ recruit: work }),
  };
  const outcome = await toOutcome(() => {
    stopIfCancelled();
    return tasks[name](input as never, context);
  });
  project?.close();
  return outcome;
}
