// The utility process: it holds one project's workbench, so that running out of memory ends nothing else.
import { constants, getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import type { JobOptions, JobProgress } from '../contract/jobs';
import { toOutcome } from '../workbench/failures';
import { Workbench } from '../workbench/workbench';
import type { FromHost, ToHost } from './host-messages';

const PROGRESS_INTERVAL_MS = 80;
const workerFile = join(import.meta.dirname, 'worker.js');
const running = new Map<number, AbortController>();
let workbench: Workbench | undefined;

// A job takes every core, and the window must not wait its turn behind it. The threads inherit this.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const send = (message: FromHost): void => process.parentPort.postMessage(message);

/** Passes on each new stage, and otherwise no more progress than an eye can follow. */
function progressReporter(id: number): (progress: JobProgress) => void {
  let last = { stage: '', at: 0 };
  return (progress) => {
    const at = performance.now();
    if (progress.stage === last.stage && at - last.at < PROGRESS_INTERVAL_MS) return;
    last = { stage: progress.stage, at };
    send({ type: 'progress', id, progress });
  };
}

async function answer(id: number, work: (job: JobOptions) => unknown): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  const outcome = await toOutcome(() =>
    work({ signal: controller.signal, onProgress: progressReporter(id) }),
  );
  running.delete(id);
  send({ type: 'outcome', id, outcome });
}

async function close(): Promise<void> {
  await workbench?.close();
  process.exit(0);
}

function receive(message: ToHost): unknown {
  switch (message.type) {
    case 'open':
      return answer(message.id, () => {
        workbench = Workbench.open(message.path, { create: message.create, workerFile });
        workbench.watch(() => send({ type: 'changed-elsewhere' }));
      });
    case 'call':
      return answer(message.id, (job) => {
        if (!workbench) throw new Error('A call came before the project was open.');
        return workbench.call(message.name, message.input as never, job);
      });
    case 'cancel':
      return running.get(message.id)?.abort();
    case 'close':
      return close();
  }
}

process.parentPort.on('message', ({ data }) => receive(data));
