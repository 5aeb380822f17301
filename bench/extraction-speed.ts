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
    const cost = async (rounds: number, program: string, ...args: string[]): Promise<number> => {
      const costs: number[] = [];
      while (costs.length < rounds) {
        const { stdout, stderr } = await run(program, args, { maxBuffer: Infinity });
        const extracted = parseLines<Extracted>(stdout);
        strictEqual(extracted.length, records.length);
        ok(extracted.filter(({ keywords }) => keywords.length === 10).length > records.length / 2);
        costs.push(Number(stderr.trim().split('\n').at(-1)));
      }
      return median(costs);
    };
    const command = [join(import.meta.dirname, 'extraction-command.js'), 'extract', file, '--format=jsonl'];
    for (const { method, peer, peerRounds, atMost } of races) {
      const name = `${method} on ${records.length} ${kind}, from raw text, in CPU time`;
      const theirs = await cost(peerRounds, python, join(PROJECT, 'bench/extraction.py'), peer, file);
      const ours = await cost(
        ROUNDS,
        process.execPath,
        join(import.meta.dirname, 'extraction-run.js'),
        method,
        file,
      );
      const whole = await cost(
        ROUNDS,
        process.execPath,
        ...command,
        `--method=${method}`,
        '--language=en',
        '--workers=1',
      );
      const beside = { peer: theirs, peerName: peer, unit: 's' } as const;
      measurements.push(
        { name, ours, ...beside, atMost },
        { name: 'The same as a command, with the import into a project', ours: whole, ...beside, atMost: 1 },
      );
    }
  }
  return measurements;
}
