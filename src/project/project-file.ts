import { accessSync, closeSync, constants, existsSync, openSync, readSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { DamagedProject, InputError } from '../core/errors';
import { backUpBeforeUpgrade } from './backing-up';
import { BackupFolder } from './backup-folder';
import { MIGRATIONS } from './migrations';

export type Connection = Database.Database;

/** "HDWD". */
export const APPLICATION_ID = 0x48445744;

const HEADER = { size: 100, magic: 'SQLite format 3\0', version: 60, applicationId: 68 };
const BUSY_TIMEOUT_MS = 15_000;

/** The one connection that writes. Brings the file up to the current format, after backing it up. */
export function openForWriting(path: string, create: boolean, migrations: string[] = MIGRATIONS): Connection {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.isDirectory()) throw new InputError(`${path} is a folder, not a Headword project.`);
  if (!file && !create)
    throw new InputError(`There is no project at ${path}. It may have been moved or renamed.`);
  if (!existsSync(dirname(path))) throw new InputError(`The folder ${dirname(path)} does not exist.`);
  if (BackupFolder.projectOf(path))
    throw new InputError(
      `${path} is among a project’s backups, which are replaced in time. Copy it to another folder, and use the copy.`,
    );
  if (file && (file.size > 0 || !create)) checkHeader(path, migrations.length);
  if (file) requireWritable(path, 'The project file');
  requireWritable(dirname(path), 'The folder');

  const db = new Database(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    db.pragma('page_size = 8192');
    db.pragma('synchronous = FULL');
    migrate(db, path, migrations);
    db.pragma('journal_mode = WAL');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export function openForReading(path: string): Connection {
  return new Database(path, { readonly: true, fileMustExist: true, timeout: BUSY_TIMEOUT_MS });
}

/** SQLite would open the file all the same, fail at the first change, and leave read-only logs beside it. */
function requireWritable(path: string, what: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new InputError(
      `${what} ${path} is read-only. Allow writing to it, or keep the project in a folder of your own.`,
    );
  }
}

/** Reads the header as bytes, since even opening a database can change it. */
function checkHeader(path: string, newest: number): void {
  const header = Buffer.alloc(HEADER.size);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  const isSqlite = header.toString('latin1', 0, HEADER.magic.length) === HEADER.magic;
  if (!isSqlite || header.readUInt32BE(HEADER.applicationId) !== APPLICATION_ID) {
    // Its backups show that it once was one.
    if (new BackupFolder(path).list().length > 0) throw new DamagedProject();
    throw new InputError(
      `${path} is not a Headword project, and was left as it is. To read documents from it, import it.`,
    );
  }
  checkVersion(path, header.readUInt32BE(HEADER.version), newest);
}

function checkVersion(path: string, version: number, newest: number): void {
  if (version <= newest) return;
  throw new InputError(
    `${path} was saved by a newer version of Headword (format ${version}; this one reads up to ${newest}), ` +
      'and was left as it is. Update Headword to open it.',
  );
}

function migrate(db: Connection, path: string, migrations: string[]): void {
  const version = (): number => db.pragma('user_version', { simple: true }) as number;
  checkVersion(path, version(), migrations.length);
  if (version() > 0 && version() < migrations.length) backUpOrRefuse(db);
  const step = db.transaction(() => {
    // Another program may have migrated while this one waited for the lock.
    const from = version();
    if (from >= migrations.length) return;
    db.exec(migrations[from]);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${from + 1}`);
  });
  while (version() < migrations.length) step.immediate();
}

function backUpOrRefuse(db: Connection): void {
  try {
    backUpBeforeUpgrade(db);
  } catch (error) {
    if (error instanceof Database.SqliteError && error.code.startsWith('SQLITE_CORRUPT')) throw error;
    const cause =
      error instanceof InputError
        ? error.message
        : `Check that the disk has room, and that ${new BackupFolder(db.name).path} can be written to.`;
    throw new InputError(
      `${db.name} must be backed up before it is upgraded for this version of Headword. That failed, so it was left as it is. ${cause}`,
    );
  }
}
