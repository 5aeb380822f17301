import { InputError } from '../../core/errors';
import { unpacked } from '../files/bytes';
import type { ReadingOptions, Source } from './format';
import { FileError, type Problem } from '../files/problem';
import { splitFileName } from '../files/file-names';
import { causeOf } from '../wording';

/** Where a file is. Unlike its bytes, this can be sent to another thread. */
export interface FilePlace {
  /** Within an archive, the archive's path and then the member's. */
  path: string;
  /** The folders between the imported one and the file, or null where its own path was given. */
  folders: string[] | null;
  size: number;
  isInArchive: boolean;
}

export interface StoredFile extends FilePlace {
  /** Its bytes, still gzipped if it is. */
  chunks(): AsyncGenerator<Uint8Array>;
}

/** A file whose type Headword reads. */
export interface PlannedFile extends StoredFile {
  extension: string;
  /** The path below the imported folder, without the extension: the id of a record that has none. */
  stem: string;
  folder: string;
  /** True where the person gave this file's own path, and not its folder's. */
  isNamed: boolean;
  /** From the file of keyphrases or subjects beside it. */
  gold?: { keywords: string[]; subjects: string[] };
  /** `onRead` gets the position reached, out of `size`. */
  open(onRead?: (position: number) => void): Source;
}

export type Plan = (PlannedFile | Problem)[];

export const isFile = <File extends FilePlace>(planned: File | Problem): planned is File => 'size' in planned;

export function planFile(file: StoredFile, options: ReadingOptions & Pick<Source, 'mostPages'>): PlannedFile {
  const { name, extension } = splitFileName(file.path);
  const folders = file.folders ?? [];
  return {
    ...file,
    extension,
    stem: [...folders, name].join('/').normalize(),
    folder: folders.join('/').normalize(),
    isNamed: !file.folders,
    open: (onRead) => ({ ...options, extension, bytes: () => unpacked(file.chunks(), onRead) }),
  };
}

export function unreadable(file: string, error: unknown): Problem {
  const message = error instanceof InputError ? error.message : `It cannot be read: ${causeOf(error)}.`;
  return { file, severity: 'error', message, ...(error instanceof FileError && error.details) };
}
