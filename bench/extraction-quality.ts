import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Extracting } from '../src/contract/extraction';
import { Workbench } from '../src/workbench/workbench';
import {
  chosenMethods,
  peerScore,
  recordsOf,
  withoutAnswers,
  type Extracted,
  type KeyphraseRecord,
} from './extraction-sets';
import { writeLines } from './indexing-sets';
import { cpuSeconds, PROJECT } from './measuring';
import { markdownTable, type Measurement } from './report';

const SETS = [
  { id: 'inspec', name: 'Inspec', language: 'en', trainedOn: 'inspec' },
  { id: 'semeval2010', name: 'SemEval-2010', language: 'en', trainedOn: 'semeval2010' },
  { id: 'kpcrowd', name: 'KPCrowd', language: 'en', trainedOn: 'kpcrowd' },
  { id: 'kdd', name: 'KDD', language: 'en', trainedOn: 'inspec' },
  { id: 'fr-wikinews', name: 'fr-wikinews', language: 'fr', trainedOn: 'inspec' },
];
const ENGLISH = SETS.filter(({ language }) => language === 'en');
/** The abstracts and the full papers, on which namesakes and speeds are compared. */
const COMPARED = SETS.slice(0, 2);

const ON_NOUN_PHRASES = 'tfidf, noun phrases';
/** Settings that get a row of their own. */
const VARIANTS = [
  { name: ON_NOUN_PHRASES, method: 'tfidf', options: { pattern: 'noun-phrases', maxWords: 5 } },
  { name: 'textrank, two words', method: 'textrank', options: { maxWords: 2 } },
  { name: 'topical-pagerank, two words', method: 'topical-pagerank', options: { maxWords: 2 } },
];

const NAMESAKES: Record<string, string[] | undefined> = {
  tfidf: ['pke-TfIdf'],
  [ON_NOUN_PHRASES]: ['pke-TfIdf-NP'],
  rake: ['rake'],
  'kp-miner': ['pke-KPMiner'],
  yake: ['yake-official', 'pke-YAKE'],
  textrank: ['pke-TextRank'],
  singlerank: ['pke-SingleRank'],
  positionrank: ['pke-PositionRank'],
  topicrank: ['pke-TopicRank'],
  multipartiterank: ['pke-MultipartiteRank'],
  'topical-pagerank': ['pke-TopicalPageRank'],
  kea: ['pke-Kea'],
};
const TOLERANCE = 0.02;

const TARGETS: Record<string, Record<string, number> | undefined> = {
  auto: { Inspec: 0.36, 'SemEval-2010': 0.25, mean: 0.23 },
  ranker: { Inspec: 0.42, 'SemEval-2010': 0.28, KPCrowd: 0.225 },
};

interface Row {
  name: string;
  method: string;
  options: Record<string, unknown>;
  isTrained: boolean;
  /** F1@10 by the name of the set, and their `mean` in English. */
  scores: Record<string, number>;
  /** Documents in a CPU second, by the name of the set. */
  speeds: Record<string, number>;
}

interface Scorer {
  f1(gold: KeyphraseRecord[], extracted: Extracted[], k: number): number;
}

export async function benchExtractionQuality(scratch: string): Promise<Measurement[]> {
  const scorer = (await import(pathToFileURL(join(PROJECT, '../shared/tools/score.mjs')).href)) as Scorer;
  const rows = chosenMethods().flatMap(({ id, train }) =>
    [{ name: id, method: id, options: {} }, ...VARIANTS.filter(({ method }) => method === id)].map(
      (setting): Row => ({ ...setting, isTrained: train !== undefined, scores: {}, speeds: {} }),
    ),
  );
  const workerFile = join(import.meta.dirname, 'worker.js');
  const workbench = Workbench.open(join(scratch, 'keyphrases.headword'), {
    create: true,
    workerFile,
    threads: 1,
  });
  try {
    await measure(workbench, scratch, rows, scorer);
  } finally {
    await workbench.close();
  }
  for (const { scores } of rows)
    scores.mean = ENGLISH.reduce((sum, { name }) => sum + scores[name], 0) / ENGLISH.length;
  console.log([tableOf(rows), LEGEND, ...twoWordFindings(rows), ''].join('\n\n'));
  return [...rows.flatMap(besideTargets), ...inFrench(rows)];
}

/** Each set is imported once, and that time is added to every method's. */
async function measure(workbench: Workbench, scratch: string, rows: Row[], { f1 }: Scorer): Promise<void> {
  const load = (corpus: string, records: object[], language: string): Promise<number> => {
    const paths = [writeLines(join(scratch, `${corpus}.jsonl`), records)];
    return cpuSeconds(async () =>
      strictEqual(
        (await workbench.call('corpora.import', { paths, corpus, language })).added,
        records.length,
      ),
    );
  };
  // The thread starts, and loads its tagger, before anything is timed.
  await load('warming', withoutAnswers(recordsOf('kpcrowd', 'test')), 'en');

  const models = new Map<string, number>();
  for (const { id, name, language, trainedOn } of SETS) {
    console.error(`  ${name}`);
    const gold = recordsOf(id, 'test');
    const importing = await load(id, withoutAnswers(gold), language);
    if (trainedOn === id && rows.some(({ isTrained }) => isTrained))
      await load(`${id}-train`, recordsOf(id, 'train'), language);
    for (const { method, options, isTrained, scores, speeds } of rows) {
      const modelName = `${method} on ${trainedOn}`;
      if (isTrained && trainedOn === id) {
        const training = { name: modelName, method, options, sets: [{ corpus: `${id}-train` }] };
        models.set(modelName, (await workbench.call('models.train', training)).model.id);
      }
      const model = models.get(modelName);
      const using: Extracting = model === undefined ? { method, options } : { model };
      let extracted: Extracted[] = [];
      const extracting = await cpuSeconds(async () => {
        extracted = (await workbench.call('extraction.run', { set: { corpus: id }, using, k: 10 })).documents;
      });
      scores[name] = f1(gold, extracted, 10);
      speeds[name] = gold.length / (importing + extracting);
    }
  }
}

const shown = (score: number): string => score.toFixed(3).replace(/^0/, '');

const LEGEND =
  'F1@10 on the test splits; the mean is over the English sets. In brackets, the namesake among the peers. ' +
  '† By the model of Inspec, since the set has no training split. ' +
  'Speeds are documents in a CPU second, from raw text, without training.';

function tableOf(rows: Row[]): string {
  return markdownTable(
    ['method', ...SETS.map(({ name }) => name), 'mean', 'abstracts/s', 'papers/s'],
    rows.map(({ name, method, isTrained, scores, speeds }) => [
      name.replace(method, `\`${method}\``),
      ...SETS.map((set) => {
        const peers = COMPARED.includes(set) && NAMESAKES[name];
        const note = peers ? ` (${shown(peerScore(set.id, peers))})` : '';
        return `${shown(scores[set.name])}${note}${isTrained && set.trainedOn !== set.id ? '†' : ''}`;
      }),
      shown(scores.mean),
      ...COMPARED.map((set) => String(Number(speeds[set.name].toPrecision(2)))),
    ]),
  );
}

/** The survey found that this limit helps on full papers. It is a finding, so it has no target. */
function twoWordFindings(rows: Row[]): string[] {
  return rows.flatMap(({ name, method, scores }) => {
    const limited = rows.find((row) => row.method === name && row.options.maxWords === 2);
    if (!limited) return [];
    const changes = COMPARED.map(
      (set) => `from ${shown(scores[set.name])} to ${shown(limited.scores[set.name])} on ${set.name}`,
    );
    return `A limit of two words takes \`${method}\` ${changes.join(', and ')}.`;
  });
}

function besideTargets({ name, scores }: Row): Measurement[] {
  const row = (set: string, peer: number, peerName: string): Measurement => ({
    name: set === 'mean' ? `Mean F1@10 of ${name}` : `F1@10 of ${name} on ${set}`,
    ours: scores[set],
    peer,
    peerName,
    unit: '',
    atLeast: 1,
  });
  const peers = NAMESAKES[name];
  return [
    ...Object.entries(TARGETS[name] ?? {}).map(([set, target]) => row(set, target, 'the target')),
    ...COMPARED.flatMap((set) => {
      const floor = peers ? peerScore(set.id, peers) - TOLERANCE : 0;
      return floor > 0 ? row(set.name, floor, `its namesake less ${TOLERANCE}`) : [];
    }),
  ];
}

function inFrench(rows: Row[]): Measurement[] {
  const auto = rows.find(({ name }) => name === 'auto');
  if (!auto) return [];
  return rows
    .filter(({ name }) => name === 'tfidf' || name === 'yake')
    .map(({ name, scores }) => ({
      name: 'F1@10 of auto on fr-wikinews',
      ours: auto.scores['fr-wikinews'],
      peer: scores['fr-wikinews'],
      peerName: `our ${name}`,
      unit: '',
      atLeast: 1,
    }));
}
