import { setImmediate } from 'node:timers/promises';
import type { ReadingOptions } from './format.ts';
import { planFiles, type PlannedFile } from './plan-files.ts';
import type { Problem } from './problem.ts';
import { readFile, type ReadItem } from './read-file.ts';
import { encodingFault } from './source.ts';

export interface ImportOptions extends ReadingOptions {
  /** True for a file that an interrupted import has stored whole, and that need not be read again. */
  isStored?: (path: string) => boolean;
}

export interface ReadBatch {
  /** May be empty, so that progress and cancelling work while a large file is searched or skipped. */
  items: ReadItem[];
  /** The share of all input bytes read, from 0 to 1. */
  done: number;
}

const BATCH_ITEMS = 500;
const BATCH_MS = 50;
const WORK_MS = 10;

/** Streams the documents in files and folders. Whatever is wrong with a file becomes a problem item. */
export async function* readDocuments(paths: string[], options: ImportOptions): AsyncGenerator<ReadBatch> {
  let items: ReadItem[] = [];
  let sentAt = performance.now();
  let pausedAt = sentAt;
  for await (const step of readSteps(paths, options)) {
    items.push(...step.items);
    if (items.length >= BATCH_ITEMS || performance.now() - sentAt >= BATCH_MS) {
      yield { items, done: step.done };
      items = [];
      sentAt = performance.now();
    }
    // Unpacked chunks arrive without waiting for the disk, which would starve the thread's other work.
    if (performance.now() - pausedAt >= WORK_MS) {
      await setImmediate();
      pausedAt = performance.now();
    }
  }
  yield { items, done: 1 };
}

async function* readSteps(
  paths: string[],
  { isStored, ...options }: ImportOptions,
): AsyncGenerator<ReadBatch> {
  const message = encodingFault(options.encoding);
  if (message) {
    const items = paths.map((file): ReadItem => ({
      problem: { file, severity: 'error', message, remedy: 'encoding' },
    }));
    return yield { items, done: 0 };
  }

  const plan: (PlannedFile | Problem)[] = [];
  let total = 0;
  for await (const planned of planFiles(paths, options)) {
    plan.push(planned);
    if ('size' in planned) total += planned.size;
    yield { items: [], done: 0 };
  }

  let finished = 0;
  let position = 0;
  const done = (): number => (total > 0 ? (finished + position) / total : 0);
  for (const planned of plan) {
    if (!('size' in planned)) {
      yield { items: [{ problem: planned }], done: done() };
      continue;
    }
    const onRead = (reached: number): void =>
      void (position = Math.min(Math.max(position, reached), planned.size));
    if (!isStored?.(planned.path))
      for await (const items of readFile(planned, { onRead })) yield { items, done: done() };
    finished += planned.size;
    position = 0;
  }
}
