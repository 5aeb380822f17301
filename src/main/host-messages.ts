import type { JobProgress, Outcome } from '../contract/jobs';
import type { WorkbenchCall } from '../contract/workbench';

/** From the main process to the utility process. */
export type ToHost =
  | { type: 'open'; id: number; path: string; create: boolean }
  | { type: 'call'; id: number; name: WorkbenchCall; input: unknown }
  | { type: 'cancel'; id: number }
  | { type: 'close' };

export type FromHost =
  | { type: 'changed-elsewhere' }
  | { type: 'progress'; id: number; progress: JobProgress }
  | { type: 'outcome'; id: number; outcome: Outcome<unknown> };
