import { readBytes } from './bytes.ts';
import { DOCUMENT_FORMATS } from './document-formats.ts';
import type { ReadingOptions, Source } from './format.ts';
import type { Problem } from './problem.ts';
import { splitFileName } from './source.ts';
import { type Found, walk } from './walk.ts';
import { causeOf } from './wording.ts';

/** A file whose type Headword reads. */
export interface PlannedFile {
  path: string;
  extension: string;
  size: number;
  /** The path below the imported folder, without the extension: the id of a record that has none. */
  stem: string;
  folder: string;
  /** True where the person gave this file's own path, and not its folder's. */
  isNamed: boolean;
  /** `onRead` gets the position reached, out of `size`. */
  open(onRead?: (position: number) => void): Source;
}

const EXTENSIONS = new Set(DOCUMENT_FORMATS.flatMap(({ extensions }) => extensions));
const READABLE = `Headword reads ${[...EXTENSIONS]
  .filter(Boolean)
  .map((extension) => `.${extension}`)
  .join(', ')}, gzipped or not.`;

/** What is at or under some paths, in the order of import. */
export async function* planFiles(
  paths: string[],
  options: ReadingOptions,
): AsyncGenerator<PlannedFile | Problem> {
  for (const path of paths) {
    let usable = false;
    for await (const found of walk(path)) {
      const planned = planFile(found, options);
      usable ||= 'size' in planned || planned.severity === 'error';
      yield planned;
    }
    if (!usable)
      yield { file: path, severity: 'error', message: `The folder has no files to import. ${READABLE}` };
  }
}

function planFile(found: Found, options: ReadingOptions): PlannedFile | Problem {
  const { path, folders } = found;
  if ('error' in found)
    return { file: path, severity: 'error', message: `It cannot be read: ${causeOf(found.error)}.` };
  const unfit = { file: path, severity: folders ? 'warning' : 'error', cause: 'other-type' } as const;
  if (!found.stats.isFile()) return { ...unfit, message: 'It is not an ordinary file or folder.' };

  const { name, extension } = splitFileName(path);
  if (!EXTENSIONS.has(extension))
    return { ...unfit, message: `Files of type .${extension} cannot be imported. ${READABLE}` };
  const { size } = found.stats;
  return {
    path,
    extension,
    size,
    stem: [...(folders ?? []), name].join('/').normalize(),
    folder: (folders ?? []).join('/').normalize(),
    isNamed: !folders,
    open: (onRead) => ({ ...options, extension, bytes: () => readBytes(path, size, onRead) }),
  };
}
