import type { Bridge, BridgeCall, BridgeInput, BridgeOutput } from '../../contract/bridge';
import { Failure, unwrap, type JobOptions } from '../../contract/jobs';

declare global {
  interface Window {
    headword: Bridge;
  }
}

const progressListeners = new Map<string, JobOptions['onProgress']>();
window.headword.listen((event) => {
  if (event.type === 'progress') progressListeners.get(event.id)?.(event.progress);
});

export async function call<Name extends BridgeCall>(
  name: Name,
  input: BridgeInput<Name>,
  { signal, onProgress }: JobOptions = {},
): Promise<BridgeOutput<Name>> {
  const id = crypto.randomUUID();
  const cancel = (): void => window.headword.cancel(id);
  progressListeners.set(id, onProgress);
  signal?.addEventListener('abort', cancel);
  try {
    return unwrap(await window.headword.call({ id, name, input }));
  } finally {
    progressListeners.delete(id);
    signal?.removeEventListener('abort', cancel);
  }
}

export const isCancelled = (error: unknown): boolean =>
  error instanceof Failure && error.kind === 'cancelled';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
