import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import { inFreshProcess } from './measuring';
import type { Measurement } from './report';
import { ABSTRACTS, CONCEPTS, corpusFile, inFigures, MEMORY_LIMIT, vocabularyFile } from './scale-inputs';
import type { SittingRun } from './scale-vocabulary-run';

/** Sorting and the processor's caches make ten times the concepts cost more than ten times as much. */
const MOST_GROWTH = 15;

async function sitWith(scratch: string, count: number): Promise<SittingRun> {
  const run = await inFreshProcess<SittingRun>(
    'scale-vocabulary-run.js',
    await vocabularyFile(scratch, count),
    await corpusFile(scratch, ABSTRACTS.indexed),
    join(scratch, `concepts-${count}.headword`),
  );
  strictEqual(run.concepts, count);
  console.error(`  ${inFigures(count)} concepts: ${inFigures(run.triples)} triples`);
  for (const [step, { cpuSeconds, megabytes }] of Object.entries(run.steps))
    console.error(
      `    ${step} them: ${cpuSeconds.toFixed(1)} s of processor time, ${megabytes.toFixed(0)} MB so far`,
    );
  return run;
}

/** Importing, searching, checking and indexing in one process, against a tenth of the concepts. */
export async function benchScaleVocabulary(scratch: string): Promise<Measurement[]> {
  const few = await sitWith(scratch, CONCEPTS.few);
  const many = await sitWith(scratch, CONCEPTS.many);
  return [
    ...Object.entries(many.steps).map(([step, { seconds }]): Measurement => ({
      name: `${step} ${inFigures(CONCEPTS.many)} concepts`,
      ours: seconds,
      peer: few.steps[step].seconds,
      peerName: inFigures(CONCEPTS.few),
      unit: 's',
      atMost: MOST_GROWTH,
    })),
    {
      name: 'A keystroke of search in them, 95th percentile',
      ours: many.keystroke,
      peer: 0.1,
      peerName: 'what feels instant',
      unit: 's',
      atMost: 1,
    },
    { name: 'All of that in one process, peak memory', ours: many.megabytes, ...MEMORY_LIMIT },
  ];
}
