import { setImmediate } from 'node:timers/promises';
import { readBytes } from './bytes.ts';
import { DOCUMENT_FORMATS } from './document-formats.ts';
import type { DocumentFormat } from './format.ts';
import { FileReader, type Problem, type ReadItem } from './read-file.ts';
import { encodingFault, splitFileName } from './source.ts';
import { type Found, walk } from './walk.ts';
import { causeOf } from './wording.ts';

export type { ReadItem };

export interface ReadBatch {
  /** May be empty, so that progress and cancelling work while a large file is searched or skipped. */
  items: ReadItem[];
  /** The share of all input bytes read, from 0 to 1. */
  done: number;
}

interface PlannedFile {
  path: string;
  folders: string[] | null;
  name: string;
  extension: string;
  format: DocumentFormat;
  size: number;
}

const BATCH_ITEMS = 500;
const BATCH_MS = 50;
const WORK_MS = 10;

/** Streams the documents in files and folders. Whatever is wrong with a file becomes a problem item. */
export async function* readDocuments(
  paths: string[],
  options: { encoding?: string },
): AsyncGenerator<ReadBatch> {
  let items: ReadItem[] = [];
  let sentAt = performance.now();
  let pausedAt = sentAt;
  for await (const step of readSteps(paths, options.encoding)) {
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

async function* readSteps(paths: string[], encoding: string | undefined): AsyncGenerator<ReadBatch> {
  const message = encodingFault(encoding);
  if (message) {
    const items = paths.map((file): ReadItem => ({
      problem: { file, severity: 'error', message, remedy: 'encoding' },
    }));
    return yield { items, done: 0 };
  }

  const plan: (PlannedFile | Problem)[] = [];
  let total = 0;
  for (const path of paths) {
    let usable = false;
    for await (const found of walk(path)) {
      const planned = planFile(found);
      plan.push(planned);
      if ('size' in planned) total += planned.size;
      usable ||= 'size' in planned || planned.severity === 'error';
      yield { items: [], done: 0 };
    }
    if (!usable)
      plan.push({
        file: path,
        severity: 'error',
        message: `The folder has no files to import. ${readable()}`,
      });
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
    for await (const items of readFile(planned, encoding, onRead)) yield { items, done: done() };
    finished += planned.size;
    position = 0;
  }
}

function planFile(found: Found): PlannedFile | Problem {
  const { path, folders } = found;
  if ('error' in found)
    return { file: path, severity: 'error', message: `It cannot be read: ${causeOf(found.error)}.` };
  const severity = folders ? 'warning' : 'error';
  if (!found.stats.isFile())
    return { file: path, severity, message: 'It is not an ordinary file or folder.' };

  const { name, extension } = splitFileName(path);
  const format = DOCUMENT_FORMATS.find(({ extensions }) => extensions.includes(extension));
  if (!format)
    return { file: path, severity, message: `Files of type .${extension} cannot be imported. ${readable()}` };
  return { path, folders, name, extension, format, size: found.stats.size };
}

async function* readFile(
  { path, folders, name, extension, format, size }: PlannedFile,
  encoding: string | undefined,
  onRead: (position: number) => void,
): AsyncGenerator<ReadItem[]> {
  const source = { extension, encoding, bytes: () => readBytes(path, size, onRead) };
  const lookAhead = { ...source, bytes: () => readBytes(path, size) };
  const folder = (folders ?? []).join('/').normalize();
  const stem = [...(folders ?? []), name].join('/').normalize();
  for await (const items of new FileReader({ path, format, source, lookAhead, stem, folder }).read()) {
    for (const item of items) {
      // With no extension, a file that is not text is one of another type.
      if ('problem' in item && item.problem.remedy && folders && !extension)
        item.problem.severity = 'warning';
    }
    yield items;
  }
}

function readable(): string {
  const extensions = DOCUMENT_FORMATS.flatMap((format) => format.extensions).filter(Boolean);
  return `Headword reads ${extensions.map((extension) => `.${extension}`).join(', ')}, gzipped or not.`;
}
