import type { ProjectNews } from '../contract/backups';
import { toFailure } from '../workbench/failures';

/** Also the wait after opening, which leaves the disk to the first screen. */
const LOOK_EVERY_MS = 60_000;
/** A backup that failed would most likely fail again at once. */
const RETRY_AFTER_MS = 3_600_000;

/** Calls `makeIfDue` now and then, until the function that this gives is called. */
export function startAutomaticBackups(
  makeIfDue: () => Promise<unknown>,
  tell: (news: ProjectNews) => void,
): () => void {
  let notBefore = 0;
  const timer = setInterval(async () => {
    if (Date.now() < notBefore) return;
    try {
      await makeIfDue();
    } catch (error) {
      notBefore = Date.now() + RETRY_AFTER_MS;
      const { kind, message } = toFailure(error);
      // Damage has its own news.
      if (kind !== 'cancelled' && kind !== 'damaged') tell({ kind: 'backup-failed', message });
    }
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}
