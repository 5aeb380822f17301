import { dirname, join } from 'node:path';
import { Piscina } from 'piscina';
import { unwrap, type JobOptions, type Outcome } from '../contract/jobs';
import type { CachedVector } from '../project/vector-cache';
import { ReadingThreads } from './corpora/reading-threads';
import { toOutcome } from './failures';
import type { TaskCall, TaskMessage, TaskRequest } from './task-context';
import type { EditorTasks, NeuralTasks, PoolTasks, ResidentTasks } from './tasks';

const IDLE_TIMEOUT_MS = 60_000;
/** Analysis makes much short-lived garbage, which a larger nursery collects less often. */
const YOUNG_GENERATION_MB = 96;
/** With two, one can tokenise while the other computes. Each holds its own copy of a model. */
const NEURAL_THREADS = 2;

type Task = (...args: never[]) => unknown;
export type Input<T extends Task> = Parameters<T>[0];
export type Output<T extends Task> = Awaited<ReturnType<T>>;

/** The threads that do all long work. They start when first needed. */
export class Pool {
  readonly threads: number;
  private readonly projectPath: string;
  private readonly workerFile: string;
  private readonly jobs = new Map<number, JobOptions>();
  private readonly cache: (vectors: CachedVector[]) => void;
  private nextJob = 0;
  private general: Piscina | undefined;
  private resident: Piscina | undefined;
  private editor: Piscina | undefined;
  private neural: Piscina | undefined;

  constructor(
    projectPath: string,
    workerFile: string,
    threads: number,
    cache: (vectors: CachedVector[]) => void,
  ) {
    this.cache = cache;
    this.projectPath = projectPath;
    this.workerFile = workerFile;
    this.threads = threads;
  }

  run<Name extends keyof PoolTasks>(
    name: Name,
    input: Input<PoolTasks[Name]>,
    job: JobOptions = {},
  ): Promise<Output<PoolTasks[Name]>> {
    this.general ??= this.start(this.threads);
    return this.dispatch(this.general, name, input, job);
  }

  runResident<Name extends keyof ResidentTasks>(
    name: Name,
    input: Input<ResidentTasks[Name]>,
    job: JobOptions,
  ): Promise<Output<ResidentTasks[Name]>> {
    this.resident ??= this.start(1);
    // A helper that starts now is ready by the time the counting is done.
    if (this.threads > 1) this.general ??= this.start(this.threads);
    return this.dispatch(this.resident, name, input, job);
  }

  runEditor<Name extends keyof EditorTasks>(
    name: Name,
    input: Input<EditorTasks[Name]>,
    job: JobOptions,
  ): Promise<Output<EditorTasks[Name]>> {
    this.editor ??= this.start(1);
    return this.dispatch(this.editor, name, input, job);
  }

  /** Threads cannot write, so the vectors that a task returns as `toCache` are stored from here. */
  async runNeural<Name extends keyof NeuralTasks>(
    name: Name,
    input: Input<NeuralTasks[Name]>,
    job: JobOptions,
  ): Promise<Output<NeuralTasks[Name]>> {
    this.neural ??= this.start(Math.min(this.threads, NEURAL_THREADS));
    const result = await this.dispatch<Output<NeuralTasks[Name]>>(this.neural, name, input, job);
    const { toCache } = Object(result) as { toCache?: CachedVector[] };
    if (toCache?.length) this.cache(toCache.splice(0));
    return result;
  }

  /** Threads for one import, which closes them. */
  startReading(): ReadingThreads {
    return new ReadingThreads(join(dirname(this.workerFile), 'reader.js'), this.threads);
  }

  /** Lets running tasks see that they are cancelled, so that no thread ends with the project open. */
  async close(): Promise<void> {
    await Promise.all([this.general?.close(), this.resident?.close(), this.editor?.close()]);
    await this.neural?.close();
  }

  private start(maxThreads: number): Piscina {
    const piscina = new Piscina({
      filename: this.workerFile,
      minThreads: 1,
      maxThreads,
      idleTimeout: IDLE_TIMEOUT_MS,
      // A thread that blocks between tasks never gets to free what its last one left behind.
      atomics: 'disabled',
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    });
    piscina.on('message', (message: TaskMessage) => {
      const job = this.jobs.get(message.job);
      if ('progress' in message) job?.onProgress?.(message.progress);
      else void this.help(message, job?.signal);
    });
    // A thread that dies rejects its own task; piscina reports here only those that had none.
    piscina.on('error', () => {});
    return piscina;
  }

  private async help({ task, input, reply }: TaskRequest, signal: AbortSignal | undefined): Promise<void> {
    const outcome = await toOutcome<unknown>(() =>
      'shared' in task
        ? this.run(task.shared, input as never, { signal })
        : this.runNeural(task.neural, input as never, { signal }),
    );
    reply.postMessage(outcome);
    reply.close();
  }

  /** Cancelling asks the task to stop, rather than ending its thread, which would lose what it has cached. */
  private async dispatch<Value>(
    piscina: Piscina,
    name: string,
    input: unknown,
    options: JobOptions,
  ): Promise<Value> {
    const job = this.nextJob++;
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const cancel = (): void => void Atomics.store(cancelled, 0, 1);
    if (options.signal?.aborted) cancel();
    options.signal?.addEventListener('abort', cancel);
    this.jobs.set(job, options);
    try {
      const call: TaskCall = {
        name,
        input,
        projectPath: this.projectPath,
        job,
        spareThreads: this.threads - 1,
        cores: Math.ceil(this.threads / NEURAL_THREADS),
        cancelled,
      };
      return unwrap((await piscina.run(call)) as Outcome<Value>);
    } finally {
      this.jobs.delete(job);
      options.signal?.removeEventListener('abort', cancel);
    }
  }
}
