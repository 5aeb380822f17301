import type { Backup } from '../../contract/backups';
import { notWritten } from '../../formats/write-whole';
import { backUp } from '../../project/backing-up';
import { BackupFolder } from '../../project/backup-folder';
import type { TaskContext } from '../task-context';

export async function makeBackup(
  { project, reason }: { project: string; reason: 'automatic' | 'manual' },
  task: TaskContext,
): Promise<Backup | null> {
  try {
    return await backUp(project, reason, task.stage);
  } catch (error) {
    // The usual words for these would blame the project's own file.
    const isOfFolder = error instanceof Error && 'syscall' in error;
    throw isOfFolder ? notWritten(new BackupFolder(project).path, error) : error;
  }
}
