import { ok } from 'node:assert';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Workbench } from '../src/workbench/workbench';
import { ARXIV } from './arxiv';
import { seconds } from './measuring';
import type { Measurement } from './report';

/** Changes to all 74,728 abstracts, against importing them, and how long they hold up other calls. */
export async function benchCuration(scratch: string): Promise<Measurement[]> {
  const workerFile = join(import.meta.dirname, 'worker.js');
  const workbench = Workbench.open(join(scratch, 'curation.headword'), { create: true, workerFile });
  const set = { corpus: 'arxiv' };
  const peer = await seconds(() => workbench.call('corpora.import', { ...set, paths: [ARXIV] }));
  const edit = { kind: 'add' as const, field: 'keywords', values: ['preprint'] };
  const works: Record<string, () => Promise<unknown>> = {
    'Finding duplicates in arXiv': () => workbench.call('duplicates.find', set),
    'Adding a keyword to all of arXiv': () => workbench.call('documents.edit', { set, numbers: null, edit }),
    'Undoing that edit': () => workbench.call('corpora.undo', {}),
    'Deleting all its documents': () => workbench.call('documents.delete', { set, numbers: null }),
    'Undoing that deletion': () => workbench.call('corpora.undo', {}),
  };

  const delay = monitorEventLoopDelay();
  delay.enable();
  const measurements: Measurement[] = [];
  for (const [name, work] of Object.entries(works)) {
    const ours = await seconds(async () => ok(await work()));
    measurements.push({ name, ours, peer, peerName: 'importing it', unit: 's', atMost: 1 });
  }
  delay.disable();
  await workbench.close();
  const name = 'The longest that another call waits meanwhile';
  return [
    ...measurements,
    { name, ours: delay.max / 1e9, peer: 1, peerName: 'the limit', unit: 's', atMost: 1 },
  ];
}
