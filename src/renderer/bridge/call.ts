import type { Bridge, BridgeCall, BridgeInput, BridgeOutput } from '../../contract/bridge';
import { Failure, unwrap, type JobOptions } from '../../contract/jobs';
import type { ExportCall, WorkbenchInput, WorkbenchOutputs } from '../../contract/workbench';

declare global {
  interface Window {
    headword: Bridge;
  }
}

const progressListeners = new Map<string, JobOptions['onProgress']>();
window.headword.listen((event) => {
  if (event.type === 'progress') progressListeners.get(event.id)?.(event.progress);
});

/** Tells whatever drives the window, such as a test, whether an answer is still to come. */
const markCalling = (): void =>
  void document.documentElement.toggleAttribute('data-calling', progressListeners.size > 0);

export async function call<Name extends BridgeCall>(
  name: Name,
  input: BridgeInput<Name>,
  { signal, onProgress }: JobOptions = {},
): Promise<BridgeOutput<Name>> {
  const id = crypto.randomUUID();
  const cancel = (): void => window.headword.cancel(id);
  progressListeners.set(id, onProgress);
  markCalling();
  signal?.addEventListener('abort', cancel);
  try {
    return unwrap(await window.headword.call({ id, name, input }));
  } finally {
    progressListeners.delete(id);
    markCalling();
    signal?.removeEventListener('abort', cancel);
  }
}

/** Asks where to write, and then makes the call. Null where the person closed the dialog. */
export async function save<Name extends ExportCall>(
  name: Name,
  input: Omit<WorkbenchInput<Name>, 'path'>,
  dialog: Omit<BridgeInput<'files.save'>, 'call' | 'input'>,
  job?: JobOptions,
): Promise<{ path: string; result: WorkbenchOutputs[Name] } | null> {
  const saved = await call('files.save', { call: name, input, ...dialog }, job);
  return saved && { path: saved.path, result: saved.result as WorkbenchOutputs[Name] };
}

export const isCancelled = (error: unknown): boolean =>
  error instanceof Failure && error.kind === 'cancelled';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
