import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { surplus, type BackupReason } from './backup-rotation';

export interface StoredBackup {
  name: string;
  at: string;
  reason: BackupReason;
  bytes: number;
}

const SUFFIX = '-backups';
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) (automatic|manual|upgrade)\.headword$/;
const DRAFT = /^\.draft-[\da-f-]{36}(-journal|-wal|-shm)?$/;
/** No backup takes this long, so a draft this old was left by a crash. */
const ABANDONED_MS = 3_600_000;

/** The folder beside a project that holds its backups. It needs no SQLite, so it serves a damaged project too. */
export class BackupFolder {
  readonly path: string;

  constructor(project: string) {
    this.path = project + SUFFIX;
  }

  /** The project that a file is a backup of, if it is one. */
  static projectOf(file: string): string | undefined {
    const folder = dirname(file);
    return folder.toLowerCase().endsWith(`.headword${SUFFIX}`) ? folder.slice(0, -SUFFIX.length) : undefined;
  }

  /** Newest first. A file that Headword did not name is neither listed nor ever removed. */
  list(): StoredBackup[] {
    return this.names()
      .sort()
      .reverse()
      .flatMap((name) => {
        const [, hour, minute, second, reason] = NAME.exec(name) ?? [];
        const bytes = reason ? statSync(join(this.path, name), { throwIfNoEntry: false })?.size : undefined;
        if (bytes === undefined) return [];
        return { name, at: `${hour}:${minute}:${second}`, reason: reason as BackupReason, bytes };
      });
  }

  /** A path to write a copy to, which is no backup until it is kept. */
  newDraft(): string {
    mkdirSync(this.path, { recursive: true });
    for (const name of this.names().filter((each) => DRAFT.test(each))) {
      const draft = join(this.path, name);
      const written = statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - written > ABANDONED_MS) rmSync(draft, { force: true });
    }
    // SQLite would say only that it cannot open the file.
    accessSync(this.path, constants.W_OK);
    return join(this.path, `.draft-${randomUUID()}`);
  }

  discard(draft: string): void {
    for (const ending of ['', '-journal', '-wal', '-shm']) rmSync(draft + ending, { force: true });
  }

  /** Older backups go only once the new one is in place. */
  keep(draft: string, reason: BackupReason): StoredBackup {
    const at = new Date().toISOString();
    const kept = {
      name: `${at.replaceAll(':', '-')} ${reason}.headword`,
      at,
      reason,
      bytes: statSync(draft).size,
    };
    renameSync(draft, join(this.path, kept.name));
    // It goes first even if the clock was put back.
    const all = [kept, ...this.list().filter(({ name }) => name !== kept.name)];
    for (const { name } of surplus(all)) rmSync(join(this.path, name), { force: true });
    return kept;
  }

  private names(): string[] {
    return existsSync(this.path) && statSync(this.path).isDirectory() ? readdirSync(this.path) : [];
  }
}
