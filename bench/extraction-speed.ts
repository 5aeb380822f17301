import { ok, strictEqual } from 'node:assert';
import { join } from 'node:path';
import { measureGrowth } from './extraction-growth';
import {
  chosenMethods,
  recordsOf,
  withoutAnswers,
  type Extracted,
  type KeyphraseRecord,
} from './extraction-sets';
import { parseLines, writeLines } from './indexing-sets';
import { installPython, median, PROJECT, run } from './measuring';
import { isMet, type Measurement } from './report';

const PACKAGES = ['yake==0.7.3', 'yake-rust==1.2.1'];

/** yake is too slow to be run more than once, and slow enough for once to do. */
const RACES = [
  { method: 'auto', peer: 'yake', peerRounds: 1, atMost: 1 / 20 },
  { method: 'yake', peer: 'yake-rust', peerRounds: 3, atMost: 1 },
];
const ROUNDS = 3;

/** In seconds. */
interface Cost {
  elapsed: number;
  cpu: number;
}

export async function benchExtractionSpeed(scratch: string): Promise<Measurement[]> {
  const races = await race(scratch);
  const growth = (await measureGrowth()).sort((a, b) => b.ours / b.peer - a.ours / a.peer);
  for (const { name, ours, peer } of growth)
    console.error(`  ${name}: ${(ours / peer).toFixed(1)} times one`);
  return [...races, ...growth.filter((measurement, place) => place === 0 || !isMet(measurement))];
}

/** Whole processes, start-up included, from a file of raw text to ten phrases a document. */
async function race(scratch: string): Promise<Measurement[]> {
  const races = RACES.filter(({ method }) => chosenMethods().some(({ id }) => id === method));
  if (races.length === 0) return [];
  const python = await installPython(join(scratch, 'yake'), PACKAGES);
  const both = (set: string): KeyphraseRecord[] => [...recordsOf(set, 'train'), ...recordsOf(set, 'test')];
  const corpora = {
    'full papers': both('semeval2010'),
    'abstracts and news stories': [...both('inspec'), ...recordsOf('kdd', 'test'), ...both('kpcrowd')],
  };
  const measurements: Measurement[] = [];
  for (const [kind, records] of Object.entries(corpora)) {
    const numbered = records.map((record, i) => ({ ...record, id: String(i) }));
    const file = writeLines(join(scratch, 'raw.jsonl'), withoutAnswers(numbered));
    const cost = async (rounds: number, program: string, ...args: string[]): Promise<Cost> => {
      const costs: Cost[] = [];
      while (costs.length < rounds) {
        const startedAt = performance.now();
        const { stdout, stderr } = await run(program, args, { maxBuffer: Infinity });
        costs.push({
          elapsed: (performance.now() - startedAt) / 1000,
          cpu: Number(stderr.trim().split('\n').at(-1)),
        });
        const extracted = parseLines<Extracted>(stdout);
        strictEqual(extracted.length, records.length);
        ok(extracted.filter(({ keywords }) => keywords.length === 10).length > records.length / 2);
      }
      return {
        elapsed: median(costs.map(({ elapsed }) => elapsed)),
        cpu: median(costs.map(({ cpu }) => cpu)),
      };
    };
    const ours = (entry: string, ...args: string[]): Promise<Cost> =>
      cost(ROUNDS, process.execPath, join(import.meta.dirname, entry), ...args);
    for (const { method, peer, peerRounds, atMost } of races) {
      const theirs = await cost(peerRounds, python, join(PROJECT, 'bench/extraction.py'), peer, file);
      const alone = await ours('extraction-run.js', method, file);
      const command = await ours(
        'extraction-command.js',
        'extract',
        file,
        '--format=jsonl',
        `--method=${method}`,
        '--language=en',
      );
      const beside = { peerName: peer, unit: 's', atMost } as const;
      measurements.push(
        {
          name: `${method} on ${records.length} ${kind}, as a command, elapsed`,
          ours: command.elapsed,
          peer: theirs.elapsed,
          ...beside,
        },
        { name: 'The same without a project, in CPU time', ours: alone.cpu, peer: theirs.cpu, ...beside },
      );
    }
  }
  return measurements;
}
