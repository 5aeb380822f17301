// The main process uses this, so it loads neither SQLite nor the pool.
import { createReadStream, existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Backup } from '../../contract/backups';
import { PROJECT_EXTENSION } from '../../contract/conventions';
import type { JobOptions } from '../../contract/jobs';
import { Cancelled, InputError } from '../../core/errors';
import { writeWhole } from '../../formats/write-whole';
import { BackupFolder } from '../../project/backup-folder';

export { BackupFolder };

const CHUNK_BYTES = 2 ** 22;
const EARLIER_RESTORING = / \(restored( \d+)?\)$/;

/** Copies a backup to a new project beside the old one, which stays as it is. Gives the new one's path. */
export async function restoreBackup(project: string, name: string, job: JobOptions = {}): Promise<string> {
  const folder = new BackupFolder(project);
  const backup = folder.list().find((each) => each.name === name);
  if (!backup) throw new InputError('That backup is no longer there. Choose another.');
  const path = freePath(project);
  await writeWhole(path, chunksOf(folder, backup, job));
  return path;
}

async function* chunksOf(
  folder: BackupFolder,
  { name, bytes }: Backup,
  { signal, onProgress }: JobOptions,
): AsyncGenerator<Uint8Array> {
  const stream = createReadStream(join(folder.path, name), { highWaterMark: CHUNK_BYTES });
  for await (const chunk of stream) {
    if (signal?.aborted) throw new Cancelled();
    onProgress?.({ stage: 'Copying the backup', done: stream.bytesRead / bytes });
    yield chunk;
  }
}

function freePath(project: string): string {
  const { dir, name } = parse(project);
  for (let copy = 1; ; copy++) {
    const mark = copy === 1 ? 'restored' : `restored ${copy}`;
    const path = join(dir, `${name.replace(EARLIER_RESTORING, '')} (${mark}).${PROJECT_EXTENSION}`);
    // A log or backups left by a file of that name would be taken for this one's.
    if (![path, `${path}-wal`, new BackupFolder(path).path].some(existsSync)) return path;
  }
}
