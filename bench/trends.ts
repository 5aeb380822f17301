import { join } from 'node:path';
import { ARXIV } from './arxiv';
import { inFreshProcess, median, runEntry } from './measuring';
import type { Measurement } from './report';
import type { TrendCall } from './trends-run';

const ROUNDS = 3;

/** The keywords of arXiv's 17 months, against single selections. All are from cold, with the default method. */
export async function benchTrends(scratch: string): Promise<Measurement[]> {
  const project = join(scratch, 'trends.headword');
  await runEntry('cli.js', ['import', ARXIV, '--project', project, '--corpus', 'arxiv']);
  const times: Record<TrendCall, number[]> = { trends: [], category: [], corpus: [], month: [] };
  // In turn, so that a busy spell on the machine slows both sides.
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, taken] of Object.entries(times))
      taken.push(await inFreshProcess('trends-run.js', project, name));

  console.error(`  one month by itself, against the rest: ${median(times.month).toFixed(2)} s`);
  const trends = {
    name: 'Monthly trends over arXiv',
    ours: median(times.trends),
    unit: 's',
    atMost: 3,
  } as const;
  return [
    { ...trends, peer: median(times.category), peerName: 'the first selection of 500 for cs.CL' },
    { ...trends, peer: median(times.corpus), peerName: 'one selection of 20 for all of it' },
  ];
}
