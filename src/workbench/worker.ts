import { once } from 'node:events';
import { MessageChannel, parentPort, type MessagePort } from 'node:worker_threads';
import { unwrap, type Outcome } from '../contract/jobs';
import { Cancelled } from '../core/errors';
import { Project } from '../project/project';
import { toOutcome } from './failures';
import type { SharedTask, TaskCall, TaskContext, TaskMessage } from './task-context';
import { EDITOR_TASKS, POOL_TASKS, RESIDENT_TASKS } from './tasks';

const PROGRESS_INTERVAL_MS = 80;

const tasks: Record<string, (input: never, context: TaskContext) => unknown> = {
  ...POOL_TASKS,
  ...RESIDENT_TASKS,
  ...EDITOR_TASKS,
};

const post = (message: TaskMessage, transfer: MessagePort[] = []): void =>
  parentPort?.postMessage(message, transfer);

function delegate<Result>(job: number, share: SharedTask, input: unknown): Promise<Result> {
  const { port1, port2: reply } = new MessageChannel();
  post({ job, share, input, reply }, [reply]);
  const result = once(port1, 'message').then(([outcome]) => unwrap<Result>(outcome));
  // The caller may not need the result.
  result.finally(() => port1.close()).catch(() => {});
  return result;
}

/** The entry of every thread in the pool. */
export default async function runTask({
  name,
  input,
  projectPath,
  job,
  spareThreads,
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
    share: (task, work, most) =>
      Array.from({ length: Math.min(most, spareThreads) }, () => delegate(job, task, work)),
  };
  const outcome = await toOutcome(() => {
    stopIfCancelled();
    return tasks[name](input as never, context);
  });
  project?.close();
  return outcome;
}
