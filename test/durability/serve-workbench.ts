// The other end of workbench-process.ts. The tests' set-up builds it.
import { join } from 'node:path';
import { Project } from '../../src/project/project';
import { toOutcome } from '../../src/workbench/failures';
import type { Workbench } from '../../src/workbench/workbench';
import { watchMoments } from './moments';

const takeMoments = process.argv[2] ? await watchMoments(JSON.parse(process.argv[2])) : () => [];
let workbench: Workbench;

async function perform(name: string, input: never) {
  // The part of opening that upgrades a file, which is far quicker to load than the rest.
  if (name === 'upgrade') return Project.write(input, false).close();
  if (name === 'close') return workbench.close();
  if (name !== 'open') return workbench.call(name as never, input);
  const { Workbench } = await import('../../src/workbench/workbench');
  const workerFile = process.env.WORKER_FILE ?? join(import.meta.dirname, 'worker.js');
  workbench = Workbench.open(input, { create: true, workerFile, threads: 1 });
}

process.on('message', async ({ name, input }: { name: string; input: never }) => {
  const outcome = await toOutcome<unknown>(() => perform(name, input));
  process.send!({ outcome, moments: takeMoments() });
});
process.on('disconnect', () => process.exit());
