// One import of a folder of PDFs, in a process of its own.
import { strictEqual } from 'node:assert';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Workbench } from '../src/workbench/workbench';
import { peakMegabytes, seconds } from './measuring';

export interface PdfRun {
  seconds: number;
  /** Of all its threads. */
  cpuSeconds: number;
  megabytes: number;
}

const [folder, project, threads] = process.argv.slice(2);
const workerFile = join(import.meta.dirname, 'worker.js');
const workbench = Workbench.open(project, { create: true, workerFile, threads: Number(threads) });
const before = process.cpuUsage();
const took = await seconds(async () => {
  const { added } = await workbench.call('corpora.import', { paths: [folder], corpus: 'papers' });
  strictEqual(added, readdirSync(folder).length);
});
const { user, system } = process.cpuUsage(before);
await workbench.close();
const run: PdfRun = { seconds: took, cpuSeconds: (user + system) / 1e6, megabytes: peakMegabytes() };
console.log(JSON.stringify(run));
