// One person's session, through the calls that the window makes.
import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import { methodId, type MethodId } from '../src/contract/selection';
import { Workbench } from '../src/workbench/workbench';
import { peakMegabytes, seconds } from './measuring';

/** In seconds. */
export interface ArxivRun {
  import: number;
  firstSelection: number;
  moves: number[];
  methods: Record<string, number>;
  megabytes: number;
}

const LAMBDAS = [0.98, 0.95, 0.9, 0.8, 0.5, 0.995, 0.999];

const [file, project] = process.argv.slice(2);
const open = (): Workbench =>
  Workbench.open(project, { create: true, workerFile: join(import.meta.dirname, 'worker.js') });

const importSeconds = await seconds(async () => {
  const importing = open();
  strictEqual((await importing.call('corpora.import', { paths: [file], corpus: 'arxiv' })).errors, 0);
  await importing.close();
});

// Opened again, so that the first selection starts its own threads and finds nothing cached.
const workbench = open();
const select = (method: MethodId, k: number, lambda: number): Promise<number> =>
  seconds(async () => {
    const target = { corpus: 'arxiv', where: [{ field: 'category', value: 'cs.CL' }] };
    strictEqual((await workbench.call('selection.run', { target, method, k, lambda })).keywords.length, k);
  });

const run: ArxivRun = {
  import: importSeconds,
  firstSelection: await select('kl-mm', 500, 0.99),
  moves: [],
  methods: {},
  megabytes: 0,
};
for (const lambda of LAMBDAS) run.moves.push(await select('kl-mm', 50, lambda));
for (const method of methodId.options) run.methods[method] = await select(method, 500, 0.99);
await workbench.close();
run.megabytes = peakMegabytes();
console.log(JSON.stringify(run));
