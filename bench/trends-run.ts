// One call from cold, with its threads' start, through the calls that the window makes.
import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import { Workbench } from '../src/workbench/workbench';
import { seconds } from './measuring';

const [project, name] = process.argv.slice(2);
const workbench = Workbench.open(project, {
  create: false,
  workerFile: join(import.meta.dirname, 'worker.js'),
});

async function select(where: { field: string; value: string }[], k: number): Promise<void> {
  const { keywords } = await workbench.call('selection.run', { target: { corpus: 'arxiv', where }, k });
  strictEqual(keywords.length, k);
}

const CALLS = {
  async trends(): Promise<void> {
    const selection = { target: { corpus: 'arxiv' } };
    const { periods } = await workbench.call('trends.run', { selection, periods: 'month' });
    strictEqual(periods.flatMap(({ keywords }) => keywords).length, 17 * 20);
  },
  category: () => select([{ field: 'category', value: 'cs.CL' }], 500),
  corpus: () => select([], 20),
  month: () => select([{ field: 'date', value: '2026-03' }], 20),
};
export type TrendCall = keyof typeof CALLS;

const taken = await seconds(CALLS[name as TrendCall]);
await workbench.close();
console.log(taken);
