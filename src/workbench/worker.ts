import { once } from 'node:events';
import { MessageChannel, parentPort, type MessagePort } from 'node:worker_threads';
import { unwrap, type Outcome } from '../contract/jobs';
import { Cancelled } from '../core/errors';
import { Project } from '../project/project';
import { toOutcome } from './failures';
import { NEURAL_TASKS } from './neural/tasks';
import type { NeuralContext, TaskCall, TaskContext, TaskMessage, TaskRequest } from './task-context';
import { EDITOR_TASKS, POOL_TASKS, RESIDENT_TASKS } from './tasks';

const PROGRESS_INTERVAL_MS = 80;

const tasks: Record<string, (input: never, context: TaskContext & NeuralContext) => unknown> = {
  ...POOL_TASKS,
  ...RESIDENT_TASKS,
  ...EDITOR_TASKS,
  ...NEURAL_TASKS,
};

const post = (message: TaskMessage, transfer: MessagePort[] = []): void =>
  parentPort?.postMessage(message, transfer);

function delegate<Result>(job: number, task: TaskRequest['task'], input: unknown): Promise<Result> {
  const { port1, port2: reply } = new MessageChannel();
  post({ job, task, input, reply }, [reply]);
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
  cores,
  cancelled,
}: TaskCall): Promise<Outcome<unknown>> {
  let project: Project | undefined;
  let reportedAt = performance.now();
  const stopIfCancelled = (): void => {
    if (Atomics.load(cancelled, 0)) throw new Cancelled();
  };
  const context: TaskContext & NeuralContext = {
    cores,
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
      Array.from({ length: Math.min(most, spareThreads) }, () => delegate(job, { shared: task }, work)),
    ask: (task, work) => delegate(job, { neural: task }, work),
  };
  const outcome = await toOutcome(() => {
    stopIfCancelled();
    return tasks[name](input as never, context);
  });
  project?.close();
  return outcome;
}
