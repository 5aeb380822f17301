// Times kl-mm in a process of its own: oracle-run.js CASE.json.gz RUNS. Prints what oracle.ts reads.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { assist } from '../src/core/selection/assist';
import { createDomain } from '../src/core/selection/domain';
import { type Pick, select } from '../src/core/selection/select';
import { countTerms, readCase } from '../test/core/selection/cases';

export interface OracleRun {
  seconds: number[];
  megabytes: number;
  keywords: string[];
}

function peakMegabytes(): number {
  // On Linux, maxRSS starts from the size of the parent process.
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS / 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]) / 1024;
}

async function measure(casePath: string, runs: number): Promise<OracleRun> {
  const assistant = new Worker(new URL(import.meta.url));
  await once(assistant, 'message');
  const { target, context, lambda, k } = readCase(casePath);
  const counts = countTerms(target, context);

  const seconds = [];
  let picks: Pick[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    picks = select(
      createDomain(counts),
      { method: 'kl-mm', k, lambda, solver: 'exact', pinned: [] },
      { recruit: (work) => assistant.postMessage(work) },
    );
    seconds.push((performance.now() - start) / 1000);
  }
  await assistant.terminate();
  return { seconds, megabytes: peakMegabytes(), keywords: picks.map(({ term }) => counts.terms[term]) };
}

if (isMainThread) {
  console.log(JSON.stringify(await measure(process.argv[2], Number(process.argv[3]))));
} else {
  parentPort?.on('message', assist).postMessage('ready');
}
