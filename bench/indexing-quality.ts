import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { calibrationError } from '../src/core/evaluation/calibration-error';
import { INDEXING_METHODS } from '../src/core/indexing/methods';
import { Annif } from './indexing-annif';
import { Headword } from './indexing-headword';
import {
  chosenSets,
  FAO780,
  recordsOf,
  writeLines,
  type IndexedRecord,
  type IndexingSet,
  type Suggested,
} from './indexing-sets';
import { PROJECT } from './measuring';
import type { Measurement } from './report';

const PEERS = { mllm: 'Annif MLLM', omikuji: 'Annif Omikuji' } as const;

interface Scorer {
  f1(gold: IndexedRecord[], suggested: Suggested[], k: number): number;
}

export async function benchIndexingQuality(scratch: string): Promise<Measurement[]> {
  const scorer = (await import(pathToFileURL(join(PROJECT, '../shared/tools/score.mjs')).href)) as Scorer;
  const measurements: Measurement[] = [];
  for (const set of chosenSets()) measurements.push(...(await measureSet(scratch, set, scorer)));
  return measurements;
}

async function measureSet(scratch: string, set: IndexingSet, { f1 }: Scorer): Promise<Measurement[]> {
  const folder = join(scratch, `quality-${set.name}`);
  const annif = await Annif.prepare(scratch, folder, set);
  const ours = new Headword(join(folder, 'p.headword'), set);
  const gold = recordsOf(set, 'test');
  const suggested: Record<string, Suggested[]> = {};
  const scoreOf = (method: string): number => f1(gold, suggested[method], 5);

  await ours.loadVocabulary();
  await ours.import('train');
  // Neither side is given the answers.
  const texts = gold.map(({ id, title, text }) => ({ id, title, text }));
  await ours.import('test', writeLines(join(folder, 'texts.jsonl'), texts));
  for (const { id: method } of INDEXING_METHODS) {
    if (method !== 'labels') await ours.train(method);
    suggested[method] = await ours.index(method);
  }
  await annif.loadVocabulary();
  for (const backend of ['mllm', 'omikuji'] as const) {
    await annif.train(backend);
    suggested[backend] = await annif.index(backend);
  }
  const scores = Object.keys(suggested).map((method) => `${method} ${scoreOf(method).toFixed(3)}`);
  console.error(`  F1@5 on ${set.name}: ${scores.join(', ')}`);

  const row = (method: string, peer: number, peerName: string): Measurement => {
    return {
      name: `F1@5 of ${method} on ${set.name}`,
      ours: scoreOf(method),
      peer,
      peerName,
      unit: '',
      atLeast: 1,
    };
  };
  return [
    ...Object.entries(set.targets).map(([method, target]) => row(method, target, 'the target')),
    ...Object.entries(PEERS).map(([backend, name]) => row('ranker', scoreOf(backend), name)),
    ...(set === FAO780 ? calibration(gold, suggested.ranker) : []),
  ];
}

/** Most of the ten have low scores, which are easy to get right, so the confident ones are also judged apart. */
function calibration(gold: IndexedRecord[], suggested: Suggested[]): Measurement[] {
  const right = new Map(gold.map(({ id, subjects }) => [id, subjects]));
  const judged = suggested.flatMap(({ id, subjects }) =>
    subjects.map(({ uri, score }) => ({ score, isRight: right.get(id)?.includes(uri) ?? false })),
  );
  const groups = {
    'in the top ten': judged,
    'scored 0.3 or more': judged.filter(({ score }) => score >= 0.3),
  };
  return Object.entries(groups).map(([which, group]) => ({
    name: `Calibration error of ranker on fao780, ${group.length} suggestions ${which}`,
    ours: group.length > 0 ? calibrationError(group).error : NaN,
    peer: 0.05,
    peerName: 'the limit',
    unit: '',
    atMost: 1,
  }));
}
