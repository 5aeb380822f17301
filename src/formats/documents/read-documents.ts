import { setImmediate } from 'node:timers/promises';
import type { ReadingOptions } from './format';
import { planFiles } from './plan-files';
import { readHere } from './read-apart';
import type { ReadItem } from './read-file';
import { type PlanHooks, PlanReader, type Step } from './read-plan';
import { encodingFault } from '../files/file-names';

export interface ReadBatch {
  /** May be empty, so that progress and cancelling work while a large file is searched or skipped. */
  items: ReadItem[];
  /** The share of all input bytes read, from 0 to 1. */
  done: number;
}

const BATCH_ITEMS = 500;
const BATCH_MS = 50;
const WORK_MS = 10;
/** How far the threads may run ahead of a slow file. */
const STEPS_AHEAD = 48;

/** Streams the documents in files and folders. Whatever is wrong with a file becomes a problem item. */
export async function* readDocuments(
  paths: string[],
  options: ReadingOptions,
  given: Partial<PlanHooks> = {},
): AsyncGenerator<ReadBatch> {
  const message = encodingFault(options.encoding);
  if (message) {
    const items = paths.map((file): ReadItem => ({
      problem: { file, severity: 'error', message, remedy: 'encoding' },
    }));
    return yield { items, done: 1 };
  }
  const hooks = { readApart: readHere, isStored: () => false, onPlanning: () => {}, ...given };
  const plan = await planFiles(paths, options, () => hooks.onPlanning(0));

  let items: ReadItem[] = [];
  let sentAt = performance.now();
  let pausedAt = sentAt;
  for await (const step of inOrder(new PlanReader(plan, options, hooks).steps())) {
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

/** Takes further steps while the oldest is unfinished, so that several files are read at once. */
async function* inOrder(steps: AsyncIterable<Step>): AsyncGenerator<ReadBatch> {
  const waiting: Step[] = [];
  async function takeOldest(): Promise<ReadBatch> {
    const [{ items, done }] = waiting.splice(0, 1);
    return { items: await items, done };
  }
  for await (const step of steps) {
    waiting.push(step);
    // A failure is met when its turn comes.
    if (!Array.isArray(step.items)) step.items.then((items) => (step.items = items)).catch(() => {});
    while (waiting.length > STEPS_AHEAD || Array.isArray(waiting[0]?.items)) yield await takeOldest();
  }
  while (waiting.length > 0) yield await takeOldest();
}
