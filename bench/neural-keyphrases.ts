import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Extracting, ExtractionOutputs } from '../src/contract/extraction';
import { Workbench } from '../src/workbench/workbench';
import { recordsOf, withoutAnswers, type Extracted, type KeyphraseRecord } from './extraction-sets';
import { useGenerationModels } from './generation-models';
import { writeLines } from './indexing-sets';
import { cpuSeconds, PROJECT } from './measuring';
import { markdownTable, type Measurement } from './report';

/** Generating is slow, so it is measured on the first documents of the test split. */
const SAMPLE = 100;
/** Enough for every phrase that is proposed. */
const ALL = 500;

interface Scorer {
  f1(gold: KeyphraseRecord[], extracted: Extracted[], k: number): number;
  stemmed(phrase: string): string;
}

interface Outcome {
  documents: ExtractionOutputs['extraction.run']['documents'];
  /** Documents in a CPU second. */
  speed: number;
}

const shown = (score: number): string => score.toFixed(3).replace(/^0/, '');

export async function benchNeuralKeyphrases(scratch: string): Promise<Measurement[]> {
  const scorer = (await import(pathToFileURL(join(PROJECT, '../shared/tools/score.mjs')).href)) as Scorer;
  const models = process.env.HEADWORD_MODELS;
  await useGenerationModels(scratch);
  const workerFile = join(import.meta.dirname, 'worker.js');
  const workbench = Workbench.open(join(scratch, 'neural.headword'), {
    create: true,
    workerFile,
    threads: 1,
  });
  try {
    return await measure(workbench, scratch, scorer);
  } finally {
    await workbench.close();
    if (models === undefined) delete process.env.HEADWORD_MODELS;
    else process.env.HEADWORD_MODELS = models;
  }
}

async function measure(workbench: Workbench, scratch: string, scorer: Scorer): Promise<Measurement[]> {
  const test = recordsOf('inspec', 'test');
  const sample = test.slice(0, SAMPLE);
  const training = recordsOf('inspec', 'train');
  const corpora = { test: withoutAnswers(test), sample: withoutAnswers(sample), training };
  for (const [corpus, records] of Object.entries(corpora)) {
    const paths = [writeLines(join(scratch, `neural-${corpus}.jsonl`), records)];
    await workbench.call('corpora.import', { paths, corpus, language: 'en' });
  }
  const extract = async (corpus: string, using: Extracting): Promise<Outcome> => {
    await workbench.call('neural.clearCache', {});
    let documents: Outcome['documents'] = [];
    const spent = await cpuSeconds(async () => {
      ({ documents } = await workbench.call('extraction.run', { set: { corpus }, using, k: ALL }));
    });
    return { documents, speed: documents.length / spent };
  };
  const train = async (name: string, options: Record<string, unknown>): Promise<Extracting> => {
    const input = { name, method: 'generate-borrow', options, sets: [{ corpus: 'training' }] };
    return { model: (await workbench.call('models.train', input)).model.id };
  };

  const [borrowed, both] = [await train('borrowed', { answers: 0 }), await train('both', {})];
  const embedrank = await extract('test', { method: 'embedrank', options: {} });
  const byMeaning = await extract('test', { method: 'topicrank', options: { byMeaning: true } });
  const byStems = await extract('test', { method: 'topicrank', options: {} });
  const generated = await extract('sample', { method: 'generate', options: {} });
  const rows: [string, KeyphraseRecord[], Outcome][] = [
    ['`embedrank`', test, embedrank],
    ['`topicrank`', test, byStems],
    ['`topicrank`, by meaning', test, byMeaning],
    ['`generate`', sample, generated],
    ['`generate-borrow`, only borrowing', sample, await extract('sample', borrowed)],
    ['`generate-borrow`', sample, await extract('sample', both)],
  ];
  const heading = [
    'method',
    'documents',
    'F1@10',
    'present F1@10',
    'absent recall@10',
    'absent recall',
    'absent phrases a document',
    'abstracts/s',
  ];
  const cells = rows.map(([name, gold, { documents, speed }]) => {
    const { presentF1, absent, inTen, inAll, proposed } = byPresence(gold, documents, scorer);
    const recall = (found: number): string => `${shown(found / absent)} (${found} of ${absent})`;
    const scores = [scorer.f1(gold, documents, 10), presentF1].map(shown);
    const each = (proposed / gold.length).toFixed(1);
    return [
      name,
      String(gold.length),
      ...scores,
      recall(inTen),
      recall(inAll),
      each,
      String(Number(speed.toPrecision(2))),
    ];
  });
  console.log(`${markdownTable(heading, cells)}\n\n${LEGEND}\n`);

  const target = { peerName: 'the target', unit: '', atLeast: 1 } as const;
  const { inAll } = byPresence(sample, generated.documents, scorer);
  return [
    {
      name: 'F1@10 of embedrank on Inspec',
      ours: scorer.f1(test, embedrank.documents, 10),
      peer: 0.35,
      ...target,
    },
    {
      name: `Absent keywords that generate finds in ${sample.length} of Inspec`,
      ours: inAll,
      peer: 1,
      ...target,
    },
  ];
}

const LEGEND =
  'On Inspec’s test split, or its first documents; keywords are borrowed from its training split. ' +
  'Present and absent phrases are ranked apart, each against the keywords of its kind. Speeds are documents in a CPU second.';

/** A phrase is present if the text has its stems in a row. */
function byPresence(
  gold: KeyphraseRecord[],
  documents: Extracted[],
  { f1, stemmed }: Scorer,
): { presentF1: number; absent: number; inTen: number; inAll: number; proposed: number } {
  const counts = { absent: 0, inTen: 0, inAll: 0, proposed: 0 };
  const present = gold.map((record) => {
    const text = ` ${stemmed(`${record.title ?? ''} ${record.text}`)} `;
    const isPresent = (phrase: string): boolean => text.includes(` ${stemmed(phrase)} `);
    const absentOf = (phrases: string[]): string[] => [
      ...new Set(phrases.filter((phrase) => !isPresent(phrase)).map(stemmed)),
    ];
    const keywords = documents.find(({ id }) => id === String(record.id))?.keywords ?? [];
    const [wanted, given] = [absentOf(record.keywords), absentOf(keywords.map(({ term }) => term))];
    counts.absent += wanted.length;
    counts.proposed += given.length;
    counts.inAll += given.filter((key) => wanted.includes(key)).length;
    counts.inTen += given.slice(0, 10).filter((key) => wanted.includes(key)).length;
    return {
      right: { ...record, keywords: record.keywords.filter(isPresent) },
      found: { id: record.id, keywords: keywords.filter(({ term }) => isPresent(term)) },
    };
  });
  return {
    ...counts,
    presentF1: f1(
      present.map(({ right }) => right),
      present.map(({ found }) => found),
      10,
    ),
  };
}
