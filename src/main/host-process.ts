import { join } from 'node:path';
import { utilityProcess } from 'electron';
import { Failure, unwrap, type FailureData, type JobOptions, type Outcome } from '../contract/jobs';
import type { WorkbenchCall } from '../contract/workbench';
import type { FromHost, ToHost } from './host-messages';

const CLOSE_GRACE_MS = 15_000;
export const CLOSED: FailureData = { kind: 'cancelled', message: 'The project was closed.' };

/** Node exits with 1 on an uncaught error. Lack of memory ends a process by a signal or an abort. */
const died = (exitCode: number): FailureData => ({
  kind: 'internal',
  message:
    exitCode === 1
      ? 'The work stopped unexpectedly, through a fault in Headword. What was already in the project is safe. Try again.'
      : 'The work stopped unexpectedly, most likely for lack of memory. What was already in the project is safe. ' +
        'Try again, with fewer documents if it happens again.',
});

interface Pending {
  settle: (outcome: Outcome<unknown>) => void;
  job: JobOptions;
}

/** The main process's end of one utility process (host.ts). */
export class HostProcess {
  private readonly child = utilityProcess.fork(join(import.meta.dirname, 'host.js'), [], {
    serviceName: 'Headword workbench',
  });
  private readonly pending = new Map<number, Pending>();
  private nextId = 1;
  /** Set once the process can take no more calls. */
  private ending: FailureData | undefined;
  readonly exited: Promise<void>;

  /** Gives a process that has the project open, or leaves none behind. */
  static async start(path: string, create: boolean, onChangedElsewhere: () => void): Promise<HostProcess> {
    const host = new HostProcess(onChangedElsewhere);
    try {
      await host.request((id) => ({ type: 'open', id, path, create }), {});
      return host;
    } catch (error) {
      await host.close();
      throw error;
    }
  }

  private constructor(onChangedElsewhere: () => void) {
    this.child.on('message', (message: FromHost) => {
      if (message.type === 'changed-elsewhere') return onChangedElsewhere();
      const pending = this.pending.get(message.id);
      if (message.type === 'progress') pending?.job.onProgress?.(message.progress);
      else pending?.settle(message.outcome);
    });
    this.exited = new Promise((resolve) =>
      this.child.once('exit', (code) => {
        this.ending ??= died(code);
        for (const { settle } of this.pending.values()) settle({ failure: this.ending });
        resolve();
      }),
    );
  }

  get isIdle(): boolean {
    return this.pending.size === 0;
  }

  call(name: WorkbenchCall, input: unknown, job: JobOptions): Promise<unknown> {
    return this.request((id) => ({ type: 'call', id, name, input }), job);
  }

  /** Lets the workbench checkpoint. One that hangs is killed, which SQLite's log makes safe. */
  async close(): Promise<void> {
    if (!this.ending) this.send({ type: 'close' });
    this.ending ??= CLOSED;
    const timer = setTimeout(() => this.child.kill(), CLOSE_GRACE_MS);
    await this.exited;
    clearTimeout(timer);
  }

  private send(message: ToHost): void {
    this.child.postMessage(message);
  }

  private async request(message: (id: number) => ToHost, job: JobOptions): Promise<unknown> {
    if (this.ending) throw new Failure(this.ending);
    const id = this.nextId++;
    const cancel = (): void => this.send({ type: 'cancel', id });
    const outcome = await new Promise<Outcome<unknown>>((settle) => {
      this.pending.set(id, { settle, job });
      this.send(message(id));
      if (job.signal?.aborted) cancel();
      job.signal?.addEventListener('abort', cancel);
    });
    this.pending.delete(id);
    job.signal?.removeEventListener('abort', cancel);
    return unwrap(outcome);
  }
}
