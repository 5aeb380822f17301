export type BackupReason = 'automatic' | 'manual' | 'upgrade';

interface Dated {
  /** In ISO 8601. */
  at: string;
  reason: BackupReason;
  bytes: number;
}

const LATEST: Record<BackupReason, number> = { automatic: 3, manual: 5, upgrade: 2 };
/** Besides those, the last automatic one of each recent period. A period is the first letters of a date. */
const PERIODS = [
  { letters: 'YYYY-MM-DD'.length, most: 5 },
  { letters: 'YYYY-MM'.length, most: 4 },
];
export const MOST_BACKUP_BYTES = 5e9;
/** These stay however large they are. */
const FEWEST = 2;

/** Which backups to remove, given all of them with the newest first. */
export function surplus<Backup extends Dated>(backups: Backup[]): Backup[] {
  const madeFor = (reason: string): Backup[] => backups.filter((backup) => backup.reason === reason);
  const wanted = new Set(Object.entries(LATEST).flatMap(([reason, most]) => madeFor(reason).slice(0, most)));
  for (const { letters, most } of PERIODS) {
    const periods = Map.groupBy(madeFor('automatic'), ({ at }) => at.slice(0, letters));
    for (const [last] of periods.values().take(most)) wanted.add(last);
  }

  // Where they take too much room, the oldest automatic ones go first.
  const older = backups.slice(FEWEST).filter((backup) => wanted.has(backup));
  const isAutomatic = ({ reason }: Dated): number => Number(reason === 'automatic');
  let bytes = [...wanted].reduce((sum, backup) => sum + backup.bytes, 0);
  for (const backup of older.reverse().sort((a, b) => isAutomatic(b) - isAutomatic(a))) {
    if (bytes <= MOST_BACKUP_BYTES) break;
    wanted.delete(backup);
    bytes -= backup.bytes;
  }
  return backups.filter((backup) => !wanted.has(backup));
}
