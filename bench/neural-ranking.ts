import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { calibrationError } from '../src/core/evaluation/calibration-error';
import { Workbench } from '../src/workbench/workbench';
import { recordsOf as keyphraseRecordsOf, withoutAnswers } from './extraction-sets';
import {
  FAO780,
  fileOf,
  recordsOf,
  STW_ECON,
  writeLines,
  type IndexingSet,
  type Suggested,
} from './indexing-sets';
import { PROJECT, runEntry } from './measuring';
import { markdownTable, type Measurement } from './report';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const KEYPHRASE_SETS = ['inspec', 'semeval2010', 'kpcrowd'];
const GAINS_ON_FAO780 = { labels: 0.03, ranker: 0.015 };
const RANKER_ON_INSPEC = 0.44;

interface Scorer {
  f1(gold: object[], answers: object[], k: number): number;
}

interface Row {
  set: string;
  method: string;
  k: number;
  without: number;
  with: number;
}

/** The methods that can take embeddings as further evidence, each with and without them, on the test splits. */
export async function benchNeuralRanking(scratch: string): Promise<Measurement[]> {
  const scorer = (await import(pathToFileURL(join(PROJECT, '../shared/tools/score.mjs')).href)) as Scorer;
  process.env.HEADWORD_MODELS = join(scratch, 'ranking-models');
  await runEntry('cli.js', ['models', 'install', MODEL]);

  const rows: Row[] = [];
  const checks: Measurement[] = [];
  const inProject = async (
    name: string,
    measure: (workbench: Workbench) => Promise<Row[]>,
  ): Promise<void> => {
    console.error(`  ${name}`);
    const workerFile = join(import.meta.dirname, 'worker.js');
    const workbench = Workbench.open(join(scratch, `ranking-${name}.headword`), { create: true, workerFile });
    rows.push(...(await measure(workbench).finally(() => workbench.close())));
  };
  for (const set of [FAO780, STW_ECON])
    await inProject(set.name, (workbench) => measureIndexing(workbench, scratch, set, scorer, checks));
  for (const set of KEYPHRASE_SETS)
    await inProject(set, (workbench) => measureKeyphrases(workbench, scratch, set, scorer));

  const cells = rows.map(({ set, method, k, without, with: meant }) => [
    set,
    `\`${method}\`, F1@${k}`,
    ...[without, meant, meant - without].map((score) => score.toFixed(3)),
  ]);
  console.log(`${markdownTable(['set', 'method', 'without', `with ${MODEL}`, 'gain'], cells)}\n`);
  const rowOf = (set: string, method: string): Row =>
    rows.find((row) => row.set === set && row.method === method) as Row;
  const beside = (row: Row, peer: number, peerName: string): Measurement => {
    const name = `F1@${row.k} of ${row.method} with embeddings on ${row.set}`;
    return { name, ours: row.with, peer, peerName, unit: '', atLeast: 1 };
  };
  return [
    ...Object.entries(GAINS_ON_FAO780).map(([method, gain]) => {
      const row = rowOf(FAO780.name, method);
      return beside(row, row.without + gain, `without them, plus ${gain}`);
    }),
    beside(rowOf('inspec', 'ranker'), RANKER_ON_INSPEC, 'the target'),
    ...checks,
  ];
}

async function load(workbench: Workbench, scratch: string, corpora: Record<string, object[]>): Promise<void> {
  for (const [corpus, records] of Object.entries(corpora)) {
    const paths = [writeLines(join(scratch, `ranking-${corpus}.jsonl`), records)];
    await workbench.call('corpora.import', { paths, corpus, language: 'en' });
  }
}

async function train(
  workbench: Workbench,
  vocabulary: number | null,
  method: string,
  embeddings: boolean,
): Promise<number> {
  const training = { name: method, vocabulary, method, options: { embeddings }, sets: [{ corpus: 'train' }] };
  return (await workbench.call('models.train', training)).model.id;
}

async function measureIndexing(
  workbench: Workbench,
  scratch: string,
  set: IndexingSet,
  { f1 }: Scorer,
  checks: Measurement[],
): Promise<Row[]> {
  const gold = recordsOf(set, 'test');
  const test = gold.map(({ id, title, text }) => ({ id, title, text }));
  await load(workbench, scratch, { train: recordsOf(set, 'train'), test });
  const importing = { name: set.name, path: fileOf(set, set.vocabulary), language: set.language };
  const vocabulary = (await workbench.call('vocabulary.import', importing)).vocabulary.id;
  const suggest = async (method: string, embeddings: boolean): Promise<Suggested[]> => {
    const model = method === 'labels' ? null : await train(workbench, vocabulary, method, embeddings);
    return (
      await workbench.call('indexing.suggest', { vocabulary, model, embeddings, set: { corpus: 'test' } })
    ).documents;
  };

  const right = new Map(gold.map(({ id, subjects }) => [id, subjects]));
  const rows: Row[] = [];
  for (const method of Object.keys(GAINS_ON_FAO780)) {
    const [plain, meant] = [await suggest(method, false), await suggest(method, true)];
    rows.push({ set: set.name, method, k: 5, without: f1(gold, plain, 5), with: f1(gold, meant, 5) });
    if (set !== FAO780) continue;
    const judged = meant.flatMap(({ id, subjects }) =>
      subjects
        .slice(0, 5)
        .map(({ uri, score }) => ({ score, isRight: right.get(id)?.includes(uri) ?? false })),
    );
    checks.push({
      name: `Calibration error of ${method} with embeddings on ${set.name}, in the top five`,
      ours: calibrationError(judged).error,
      peer: 0.05,
      peerName: 'the limit',
      unit: '',
      atMost: 1,
    });
  }
  return rows;
}

async function measureKeyphrases(
  workbench: Workbench,
  scratch: string,
  set: string,
  { f1 }: Scorer,
): Promise<Row[]> {
  const gold = keyphraseRecordsOf(set, 'test');
  await load(workbench, scratch, { train: keyphraseRecordsOf(set, 'train'), test: withoutAnswers(gold) });
  const score = async (method: string, embeddings: boolean): Promise<number> => {
    const using = { model: await train(workbench, null, method, embeddings) };
    return f1(
      gold,
      (await workbench.call('extraction.run', { set: { corpus: 'test' }, using, k: 10 })).documents,
      10,
    );
  };
  const rows: Row[] = [];
  for (const method of ['ranker', 'tagger'])
    rows.push({ set, method, k: 10, without: await score(method, false), with: await score(method, true) });
  return rows;
}
