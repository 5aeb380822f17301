import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BrowserWindow, session, type Session } from 'electron';
import { Failure, type JobOptions } from '../contract/jobs';
import { toFailure } from '../workbench/failures';
import { restrictSession } from './security';

type Paper = 'A4' | 'Letter';

/** The files being printed, which are all that the printing session may load. */
const pages = new Set<string>();
let printing: Session | undefined;

/** Has a page of HTML written to a temporary file, and prints it. */
export async function printPdf<Result>(
  paper: Paper,
  writePage: (path: string) => Promise<Result>,
  job: JobOptions,
): Promise<{ result: Result; content: Uint8Array<ArrayBuffer> }> {
  const folder = await mkdtemp(join(tmpdir(), 'headword-'));
  try {
    const page = join(folder, 'display.html');
    const result = await writePage(page);
    job.onProgress?.({ stage: 'Laying out the pages', done: 0 });
    return { result, content: new Uint8Array(await print(page, paper, job.signal)) };
  } catch (error) {
    throw toFailure(error);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Printing cannot be asked to stop, so cancelling closes its window. */
async function print(page: string, pageSize: Paper, signal: AbortSignal | undefined): Promise<Uint8Array> {
  printing ??= restrictSession(
    session.fromPartition('printing'),
    (url) => url.startsWith('file:') && pages.has(fileURLToPath(url)),
  );
  pages.add(page);
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, sandbox: true, javascript: false, spellcheck: false },
  });
  const { promise: stopped, reject: stop } = Promise.withResolvers<never>();
  const cancel = (): void => stop(new Failure({ kind: 'cancelled', message: 'Cancelled.' }));
  const fail = (): void =>
    stop(
      new Failure({
        kind: 'input',
        message:
          'The pages could not be laid out, most likely for lack of memory. Save the display as a web page instead.',
      }),
    );
  if (signal?.aborted) cancel();
  signal?.addEventListener('abort', cancel);
  window.on('closed', cancel).webContents.on('render-process-gone', fail);
  try {
    const printed = window.loadFile(page).then(() => window.webContents.printToPDF({ pageSize }));
    return await Promise.race([stopped, printed.catch(() => (fail(), stopped))]);
  } finally {
    signal?.removeEventListener('abort', cancel);
    if (!window.isDestroyed()) window.destroy();
    pages.delete(page);
  }
}
