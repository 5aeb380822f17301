// The entry of a thread that reads heavy files, one at a time.
import { parentPort } from 'node:worker_threads';
import { runTask, type ReadingTask } from '../formats/documents/read-apart';

// PDF.js can leave a failed promise behind a damaged file, which must not end the reading of the next.
process.on('unhandledRejection', () => {});

parentPort?.on('message', async (task: ReadingTask) => parentPort?.postMessage(await runTask(task)));
