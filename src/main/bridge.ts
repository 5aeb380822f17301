import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { CHANNELS, type BridgeEvent } from '../contract/bridge';
import { Failure, type JobOptions, type Outcome } from '../contract/jobs';
import { isPageUrl } from './page';
import { parseRequest, type Request } from './requests';

export function sendEvent(contents: WebContents, event: BridgeEvent): void {
  if (!contents.isDestroyed()) contents.send(CHANNELS.event, event);
}

/** Answers the calls of our own page in our own window, and nothing else's. */
export function serveBridge(
  contents: WebContents,
  answer: (request: Request, job: JobOptions) => Promise<unknown>,
): void {
  const running = new Map<string, AbortController>();
  const trusted = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === contents && senderFrame === contents.mainFrame && isPageUrl(senderFrame.url);

  async function run(request: Request): Promise<unknown> {
    const { id } = request;
    const controller = new AbortController();
    running.set(id, controller);
    try {
      return await answer(request, {
        signal: controller.signal,
        onProgress: (progress) => sendEvent(contents, { type: 'progress', id, progress }),
      });
    } finally {
      running.delete(id);
    }
  }

  ipcMain.handle(CHANNELS.call, async (event, raw: unknown): Promise<Outcome<unknown>> => {
    try {
      if (!trusted(event)) throw new Failure({ kind: 'usage', message: 'Only Headword’s window may call.' });
      return { value: (await run(parseRequest(raw))) ?? null };
    } catch (error) {
      if (error instanceof Failure) return { failure: { kind: error.kind, message: error.message } };
      console.error(error);
      return { failure: { kind: 'internal', message: `Headword met a fault of its own: ${String(error)}` } };
    }
  });

  ipcMain.on(CHANNELS.cancel, (event, id: unknown) => {
    if (trusted(event) && typeof id === 'string') running.get(id)?.abort();
  });

  // Once the page has gone, nothing is left to show or cancel its jobs.
  const abortAll = (): void => running.forEach((controller) => controller.abort());
  contents.on('did-navigate', abortAll).on('destroyed', abortAll);
}
