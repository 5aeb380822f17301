import type { z } from 'zod';
import type { ProjectNews } from './backups';
import type { JobProgress, Outcome } from './jobs';
import type { Command, shellInputs, ShellOutputs, ShellState } from './shell';
import type { ExportCall, workbenchInputs, WorkbenchOutputs } from './workbench';

export const CHANNELS = {
  call: 'headword:call',
  cancel: 'headword:cancel',
  event: 'headword:event',
} as const;

/** The window never names a file to write: it calls `files.save`, which asks the person. */
export type BridgeInputs = Omit<typeof workbenchInputs, ExportCall> & typeof shellInputs;
export type BridgeCall = keyof BridgeInputs;
export type BridgeInput<Name extends BridgeCall> = z.input<BridgeInputs[Name]>;
export type BridgeOutput<Name extends BridgeCall> = (WorkbenchOutputs & ShellOutputs)[Name];

export type BridgeEvent =
  | { type: 'progress'; id: string; progress: JobProgress }
  | { type: 'state'; state: ShellState }
  | { type: 'news'; news: ProjectNews }
  | { type: 'command'; command: Command };

/** All that the window can reach, as `window.headword`. */
export interface Bridge {
  /** `id` is the caller's name for this call, in progress events and in `cancel`. */
  call<Name extends BridgeCall>(request: {
    id: string;
    name: Name;
    input: BridgeInput<Name>;
  }): Promise<Outcome<BridgeOutput<Name>>>;
  cancel(id: string): void;
  /** Gives a function that stops listening. */
  listen(listener: (event: BridgeEvent) => void): () => void;
  /** Where a dropped file is on disk, or '' if it is not on disk. */
  pathOf(file: File): string;
}
