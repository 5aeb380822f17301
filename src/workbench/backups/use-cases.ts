import type { backupInputs } from '../../contract/backups';
import { mayHaveChanged } from '../../project/backing-up';
import { BackupFolder } from '../../project/backup-folder';
import type { UseCases } from '../use-case';

const INTERVAL_MS = 3_600_000;

export const BACKUP_USE_CASES: UseCases<keyof typeof backupInputs> = {
  'backups.make': (_, { pool, project }, job) =>
    pool.run('makeBackup', { project: project.path, reason: 'manual' }, job),
  'backups.makeIfDue': (_, { pool, project }, job) => {
    const latest = new BackupFolder(project.path).list().find(({ at }) => Date.parse(at) <= Date.now());
    const isDue = latest
      ? Date.now() - Date.parse(latest.at) >= INTERVAL_MS && mayHaveChanged(project.path, latest)
      : project.corpora.all().length + project.vocabularies.all().length > 0;
    return isDue ? pool.run('makeBackup', { project: project.path, reason: 'automatic' }, job) : null;
  },
};
