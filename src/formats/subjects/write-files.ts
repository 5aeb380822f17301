import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { Zip, ZipDeflate } from 'fflate';
import { InputError } from '../../core/errors';
import { codeOf } from '../wording';
import { notWritten } from '../write-whole';
import type { NamedText } from './format';

/** fflate does not write Zip64. */
const [MOST_FILES, MOST_BYTES] = [65_534, 2 ** 32 - 2 ** 24];
const FILES_AT_ONCE = 16;

export function* zipPieces(files: Iterable<NamedText>): Generator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let [count, bytes] = [0, 0];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    bytes += piece.length;
    pieces.push(piece);
  });
  for (const [name, text] of files) {
    if (++count > MOST_FILES || bytes > MOST_BYTES)
      throw new InputError('a zip holds 32,767 documents and 4 GB at most, so export the documents in parts');
    const file = new ZipDeflate(name);
    zip.add(file);
    file.push(Buffer.from(text), true);
    yield* pieces.splice(0);
  }
  zip.end();
  yield* pieces;
}

/** Each file is flushed before the folder gets its name. Several at once share the wait for the disk. */
async function writeAll(folder: string, files: Iterable<NamedText>): Promise<void> {
  const waiting = Iterator.from(files);
  const writeSome = async (): Promise<void> => {
    for (const [name, text] of waiting)
      await writeFile(join(folder, name), text, { flag: 'wx', flush: true });
  };
  const outcomes = await Promise.allSettled(Array.from({ length: FILES_AT_ONCE }, writeSome));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Writes a folder whole or not at all, and never among other files. */
export async function writeFolder(path: string, files: Iterable<NamedText>): Promise<void> {
  const draft = join(dirname(resolve(path)), `.headword-${randomUUID()}.tmp`);
  try {
    const earlier = await readdir(path).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return null;
      throw codeOf(error) === 'ENOTDIR' ? new Error('it is a file, and not a folder') : error;
    });
    if (earlier?.length) throw new Error('the folder is not empty, so choose a new one');
    await mkdir(draft);
    await writeAll(draft, files);
    if (earlier) await rmdir(path);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { recursive: true, force: true }).catch(() => {});
    throw notWritten(path, error);
  }
}
