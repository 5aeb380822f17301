import { createHash } from 'node:crypto';
import { createReadStream, statfsSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import Database from 'better-sqlite3';
import { DamagedProject, InputError } from '../core/errors';
import type { Progress } from '../core/progress';
import { BackupFolder, type StoredBackup } from './backup-folder';

/** A backup must not take the last of the room that the project itself needs. */
const SPARE_BYTES = 100e6;
const PAGES_A_STEP = 1000;
/** A file's time can be set to the millisecond at best. */
const SAME_TIME_MS = 2;

/** When the project was last written to. Its latest backup is given the same time, to compare with. */
function lastWritten(project: string): number {
  const log = statSync(`${project}-wal`, { throwIfNoEntry: false });
  return Math.max(statSync(project).mtimeMs, log?.size ? log.mtimeMs : 0);
}

/** By the files' times alone, so that it is quick. It can err only towards a change. */
export function mayHaveChanged(project: string, { name }: StoredBackup): boolean {
  const backup = statSync(join(new BackupFolder(project).path, name));
  return Math.abs(backup.mtimeMs - lastWritten(project)) > SAME_TIME_MS;
}

/**
 * Copies the project as it is now, whatever is written meanwhile. Null for an automatic backup that would equal
 * the latest. The copy is checked before it is kept, so damage never pushes good backups out.
 */
export async function backUp(
  project: string,
  reason: 'automatic' | 'manual',
  stage: (name: string) => Progress,
): Promise<StoredBackup | null> {
  const folder = new BackupFolder(project);
  const written = new Date(lastWritten(project));
  const source = new Database(project, { readonly: true, fileMustExist: true });
  let draft: string | undefined;
  try {
    // The first read fixes the snapshot, without which every write would start the copy again.
    requireRoom(source.exec('BEGIN'));
    draft = folder.newDraft();
    const progress = stage('Copying the project');
    await source.backup(draft, {
      progress({ totalPages, remainingPages }) {
        progress(1 - remainingPages / totalPages);
        return PAGES_A_STEP;
      },
    });
    source.close();
    stage('Checking the copy')(0);
    requireSound(draft);

    const [latest] = folder.list();
    if (reason === 'automatic' && latest && (await areSame(draft, join(folder.path, latest.name)))) {
      utimesSync(join(folder.path, latest.name), written, written);
      return null;
    }
    const kept = folder.keep(draft, reason);
    utimesSync(join(folder.path, kept.name), written, written);
    return kept;
  } finally {
    source.close();
    if (draft) folder.discard(draft);
  }
}

/** Opening a project is synchronous, which SQLite's backup calls are not. */
export function backUpBeforeUpgrade(db: Database.Database): void {
  const folder = new BackupFolder(db.name);
  requireRoom(db);
  const draft = folder.newDraft();
  try {
    db.prepare('VACUUM INTO ?').run(draft);
    folder.keep(draft, 'upgrade');
  } finally {
    folder.discard(draft);
  }
}

/** The size of the file once the write-ahead log is moved into it. */
export const bytesOf = (db: Database.Database): number =>
  db
    .prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
    .pluck()
    .get() as number;

function requireRoom(db: Database.Database): void {
  const needed = bytesOf(db) + SPARE_BYTES;
  const { bavail, bsize } = statfsSync(dirname(db.name));
  if (bavail * bsize >= needed) return;
  const megabytes = Math.ceil((needed - bavail * bsize) / 1e6).toLocaleString('en');
  throw new InputError(`The disk is too full for a backup. Free at least ${megabytes} MB and try again.`);
}

function requireSound(path: string): void {
  const copy = new Database(path);
  try {
    if (copy.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new DamagedProject();
  } finally {
    copy.close();
  }
}

async function areSame(one: string, other: string): Promise<boolean> {
  return statSync(one).size === statSync(other).size && (await digestOf(one)) === (await digestOf(other));
}

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
