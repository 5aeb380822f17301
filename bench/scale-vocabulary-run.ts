// One sitting with a large vocabulary, through the calls that the window makes.
import { ok, strictEqual } from 'node:assert';
import { join } from 'node:path';
import { Workbench } from '../src/workbench/workbench';
import { cpuSeconds, peakMegabytes, seconds } from './measuring';

export interface SittingRun {
  concepts: number;
  triples: number;
  steps: Record<string, { seconds: number; cpuSeconds: number; megabytes: number }>;
  /** The 95th percentile, in seconds. */
  keystroke: number;
  megabytes: number;
}

const LETTERS_TYPED = 6;
/** As many rows and hits as the window asks for. */
const PAGE = 145;
const HITS = 500;

const [path, abstracts, project] = process.argv.slice(2);
const workbench = Workbench.open(project, {
  create: true,
  workerFile: join(import.meta.dirname, 'worker.js'),
});
const steps: SittingRun['steps'] = {};

async function step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  let result!: Result;
  let processor = 0;
  const took = await seconds(async () => (processor = await cpuSeconds(async () => (result = await work()))));
  steps[name] = { seconds: took, cpuSeconds: processor, megabytes: peakMegabytes() };
  return result;
}

const { added } = await workbench.call('corpora.import', { paths: [abstracts], corpus: 'arxiv' });
const imported = await step('Importing', () => workbench.call('vocabulary.import', { path, name: 'Grown' }));
const { id: vocabulary, language } = imported.vocabulary;
const search = async (text: string): Promise<void> =>
  ok(
    (await workbench.call('vocabulary.search', { vocabulary, language, text, limit: HITS })).length > 0,
    text,
  );

const { rows } = await step('Opening and first searching', async () => {
  await workbench.call('vocabulary.overview', { vocabulary, language });
  await search('a');
  return workbench.call('vocabulary.tree', {
    vocabulary,
    view: { language },
    expanded: [],
    offset: 0,
    limit: PAGE,
  });
});
const keystrokes: number[] = [];
for (const { label } of rows)
  for (let length = 1; length <= LETTERS_TYPED; length++)
    keystrokes.push(await seconds(() => search(label.slice(0, length))));

await step('Checking', () => workbench.call('checks.summary', { vocabulary, language }));
const { documents } = await step('Indexing with', () =>
  workbench.call('indexing.suggest', { vocabulary, set: { corpus: 'arxiv', where: [] } }),
);
strictEqual(documents.length, added);
ok(documents.filter(({ subjects }) => subjects.length > 0).length > added / 2);
await workbench.close();

const run: SittingRun = {
  concepts: imported.concepts,
  triples: imported.triples,
  steps,
  keystroke: keystrokes.toSorted((a, b) => a - b)[Math.floor(0.95 * keystrokes.length)],
  megabytes: peakMegabytes(),
};
console.log(JSON.stringify(run));
