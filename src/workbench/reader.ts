// The entry of a thread that reads heavy files, one at a time.
import { parentPort } from 'node:worker_threads';
import { runTask, type ReadingTask } from '../formats/read-apart';

parentPort?.on('message', async (task: ReadingTask) => parentPort?.postMessage(await runTask(task)));
