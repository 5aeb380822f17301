import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { ArxivRun } from './arxiv-run';
import { inFreshProcess, median, runEntry } from './measuring';
import type { Measurement } from './report';

/** This file runs from out/bench. */
export const ARXIV = join(import.meta.dirname, '../../../shared/data/corpora/arxiv.jsonl.gz');
const ROUNDS = 3;

async function timeCommand(project: string): Promise<number> {
  const start = performance.now();
  await runEntry('cli.js', [
    'select',
    'arxiv',
    '--project',
    project,
    '--where',
    'category=cs.CL',
    '-k',
    '500',
  ]);
  return (performance.now() - start) / 1000;
}

/** Import and selection on 74,728 abstracts, against a bare tagging pass and against a tenth of them. */
export async function benchArxiv(scratch: string): Promise<Measurement[]> {
  const tenthFile = join(scratch, 'tenth.jsonl.gz');
  const lines = gunzipSync(readFileSync(ARXIV)).toString().split('\n');
  writeFileSync(tenthFile, gzipSync(lines.filter((_, i) => i % 10 === 0).join('\n')));

  const passes: number[] = [];
  const wholes: ArxivRun[] = [];
  const tenths: ArxivRun[] = [];
  const commands: number[] = [];
  // In turn, so that a busy spell on the machine slows both sides.
  for (let round = 0; round < ROUNDS; round++) {
    passes.push(await inFreshProcess('tagging-pass.js', ARXIV));
    wholes.push(await inFreshProcess('arxiv-run.js', ARXIV, join(scratch, `whole-${round}.headword`)));
    commands.push(await timeCommand(join(scratch, `whole-${round}.headword`)));
    tenths.push(await inFreshProcess('arxiv-run.js', tenthFile, join(scratch, `tenth-${round}.headword`)));
  }

  const whole = (read: (run: ArxivRun) => number): number => median(wholes.map(read));
  const tenth = (read: (run: ArxivRun) => number): number => median(tenths.map(read));
  for (const method of Object.keys(wholes[0].methods)) {
    console.error(`  ${method}, k = 500, counts cached: ${whole((run) => run.methods[method]).toFixed(2)} s`);
  }
  const tagging = { peer: median(passes), peerName: 'a wink-nlp tagging pass', unit: 's' } as const;
  const scaling = (name: string, read: (run: ArxivRun) => number): Measurement => {
    return {
      name,
      ours: whole(read),
      peer: tenth(read),
      peerName: 'a tenth of the documents',
      unit: 's',
      atMost: 12,
    };
  };
  const megabytes = Math.max(...wholes.map((run) => run.megabytes));
  return [
    { name: 'Importing arXiv', ours: whole((run) => run.import), ...tagging, atMost: 1 },
    {
      name: 'First selection of 500 for cs.CL',
      ours: whole((run) => run.firstSelection),
      ...tagging,
      atMost: 1 / 8,
    },
    { name: 'The same as a command, start-up included', ours: median(commands), ...tagging, atMost: 1 / 8 },
    {
      name: 'Moving λ at k = 50, slowest move',
      ours: whole((run) => Math.max(...run.moves)),
      ...tagging,
      atMost: 1 / 80,
    },
    {
      name: 'All of it and all seven methods, peak memory',
      ours: megabytes,
      peer: 2000,
      peerName: 'the limit',
      unit: 'MB',
      atMost: 1,
    },
    scaling('Importing arXiv', (run) => run.import),
    scaling('First selection of 500 for cs.CL', (run) => run.firstSelection),
  ];
}
