import { randomUUID } from 'node:crypto';
import { access, constants, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Cancelled, InputError } from '../core/errors';
import { causeOf, codeOf } from './wording';

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  EACCES: 'it or its folder is read-only',
};

export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export const notWritten = (path: string, error: unknown): Error =>
  error instanceof Cancelled
    ? error
    : new InputError(`${path} cannot be written: ${CAUSES[codeOf(error)] ?? causeOf(error)}.`);

/** Writes a file whole or not at all: an earlier version stays until the new one is on the disk. */
export async function writeWhole(path: string, content: string | Uint8Array | Pieces): Promise<void> {
  // Through a link, the file that it points to is replaced.
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.headword-${randomUUID()}.tmp`);
  try {
    const earlier = await stat(target).catch(() => null);
    if (earlier && !earlier.isFile())
      throw new Error(earlier.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    if (earlier) await access(target, constants.W_OK);
    const file = await open(draft, 'wx', earlier?.mode);
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw notWritten(path, error);
  }
}
