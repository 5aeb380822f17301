import { z } from 'zod';

export interface Backup {
  /** Its file's name. */
  name: string;
  at: string;
  reason: 'automatic' | 'manual' | 'upgrade';
  bytes: number;
}

export const backupInputs = {
  'backups.make': z.object({}),
  'backups.makeIfDue': z.object({}),
};

export interface BackupOutputs {
  'backups.make': Backup | null;
  /** Null where the latest is recent, or nothing has changed since. */
  'backups.makeIfDue': Backup | null;
}

/** What the window is told about a project without having asked. */
export type ProjectNews =
  | { kind: 'changed-elsewhere' }
  | { kind: 'backup-failed'; message: string }
  | { kind: 'synchronised'; path: string; service: string }
  | { kind: 'damaged' | 'backup-opened'; path: string };
