import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Cancelled, InputError } from '../../core/errors';
import { limitOf, LIMITS } from '../../core/limits';
import { unreadable } from '../../formats/documents/planned-file';
import { toTask, type ReadApart, type ReadingTask } from '../../formats/documents/read-apart';
import type { ReadItem } from '../../formats/documents/read-file';
import { limitHeapGrowth } from '../heap-growth';

export type ReadingLimits = Record<'readingSeconds' | 'readingBytes' | 'readingHeapBytes', number>;

const WATCH_MS = 100;
/** A larger nursery takes more memory, and reads no faster. */
const YOUNG_GENERATION_MB = 24;
const ADVICE = 'It may be damaged. If it is very long, split it.';

/**
 * The threads on which one import reads its heavy files. They are not the pool's, because one that
 * passes a limit is ended, and because their libraries' memory should go when the import does.
 */
export class ReadingThreads {
  private readonly entry: string;
  private readonly limits: ReadingLimits;
  private readonly closing = new AbortController();
  private readonly workers = new Set<Worker>();
  private readonly idle: Worker[] = [];
  private readonly waiting: (() => void)[] = [];
  private freeTurns: number;

  constructor(entry: string, threads: number, limits: ReadingLimits = LIMITS) {
    this.entry = entry;
    this.freeTurns = threads;
    this.limits = limits;
  }

  readonly read: ReadApart = async (file, options) => {
    if (this.freeTurns > 0) this.freeTurns--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      this.closing.signal.throwIfAborted();
      return await this.run(await toTask(file, options));
    } catch (error) {
      this.closing.signal.throwIfAborted();
      return [{ problem: unreadable(file.path, error) }];
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.freeTurns++;
    }
  };

  /** Ends every thread at once. What was being read, or waiting, is cancelled. */
  async close(): Promise<void> {
    this.closing.abort(new Cancelled());
    await Promise.all([...this.workers].map((worker) => worker.terminate()));
  }

  private async run(task: ReadingTask): Promise<ReadItem[]> {
    this.closing.signal.throwIfAborted();
    const worker = this.idle.pop() ?? this.start();
    const overrun = new AbortController();
    const signal = AbortSignal.any([overrun.signal, this.closing.signal]);
    const watch = this.watch(worker, (message) => overrun.abort(new InputError(message)));
    try {
      worker.postMessage(task);
      const [items] = await once(worker, 'message', { signal });
      this.idle.push(worker);
      return items;
    } catch (error) {
      await worker.terminate();
      throw overrun.signal.reason ?? error;
    } finally {
      clearInterval(watch);
    }
  }

  /** Node's own limit on a thread's memory leaves out buffers, and in Electron it ends the whole process. */
  private watch(worker: Worker, stop: (message: string) => void): NodeJS.Timeout {
    const { readingSeconds, readingBytes, readingHeapBytes } = this.limits;
    // Ticks are counted, and not the clock, so that a computer's sleep is held against no file.
    let ticks = 0;
    return setInterval(async () => {
      if (++ticks * WATCH_MS > readingSeconds * 1000)
        stop(`Reading it took longer than the limit of ${readingSeconds} seconds. ${ADVICE}`);
      // Node has this from 22.16.
      const use = await worker.getHeapStatistics?.().catch(() => undefined);
      if (
        use &&
        (use.used_heap_size > readingHeapBytes || use.used_heap_size + use.external_memory > readingBytes)
      )
        stop(
          `Reading it took more memory than ${limitOf(use.used_heap_size > readingHeapBytes ? readingHeapBytes : readingBytes, 'bytes')}. ${ADVICE}`,
        );
    }, WATCH_MS);
  }

  private start(): Worker {
    limitHeapGrowth();
    const worker = new Worker(this.entry, {
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    });
    this.workers.add(worker);
    // A thread that fails at work fails its file. One that fails while idle is not used again.
    worker.on('error', () => {});
    worker.on('exit', () => {
      this.workers.delete(worker);
      if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
    });
    return worker;
  }
}
