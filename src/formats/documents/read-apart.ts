import { InputError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { chunksOf, joinChunks, readChunks, TOO_LARGE } from '../files/bytes';
import type { ReadingOptions, Source } from './format';
import { type FilePlace, planFile, type StoredFile } from './planned-file';
import { readFile, type ReadItem } from './read-file';

type Options = ReadingOptions & Pick<Source, 'mostPages'>;

/** Reads a file of a heavy format somewhere that can be ended. It rejects only when cancelled. */
export type ReadApart = (file: StoredFile, options: Options) => Promise<ReadItem[]>;

/** What another thread needs to read a file. */
export interface ReadingTask {
  place: FilePlace;
  options: Options;
  /** Of a member of an archive. The thread reads any other file itself. */
  bytes?: Uint8Array;
}

export async function toTask(file: StoredFile, options: Options): Promise<ReadingTask> {
  const { path, folders, size, isInArchive } = file;
  if (size > LIMITS.wholeFileBytes) throw new InputError(TOO_LARGE);
  const bytes = isInArchive ? await joinChunks(file.chunks()) : undefined;
  return { place: { path, folders, size, isInArchive }, options, bytes };
}

export function runTask({ place, options, bytes }: ReadingTask): Promise<ReadItem[]> {
  return readHere(
    { ...place, chunks: () => (bytes ? chunksOf(bytes) : readChunks(place.path, place.size)) },
    options,
  );
}

export const readHere: ReadApart = async (file, options) =>
  (await Array.fromAsync(readFile(planFile(file, options)))).flat();
