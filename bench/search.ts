import { ok } from 'node:assert';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { DocumentSet } from '../src/contract/documents';
import { Workbench } from '../src/workbench/workbench';
import { ARXIV } from './arxiv';
import { median, seconds } from './measuring';
import type { Measurement } from './report';

const ROUNDS = 7;
const INSTANT = { peer: 0.1, peerName: 'what feels instant', unit: 's', atMost: 1 } as const;
const SEARCHES = [
  'the',
  'model',
  'learning',
  'thesaurus',
  'transform*',
  'con*',
  '"neural network"',
  'language model -large',
];
/** Shown, but held to no target: each takes in a great part of the index. */
const SHORT_PREFIXES = ['co*', 'a*'];

/** Searches of 74,728 abstracts through the calls that the window makes, and what their index costs. */
export async function benchSearch(scratch: string): Promise<Measurement[]> {
  const path = join(scratch, 'search.headword');
  const open = (): Workbench =>
    Workbench.open(path, { create: true, workerFile: join(import.meta.dirname, 'worker.js') });
  const importing = open();
  const imported = await seconds(() => importing.call('corpora.import', { paths: [ARXIV], corpus: 'arxiv' }));
  await importing.close();

  const workbench = open();
  const times = new Map<string, number[]>();
  const time = async (name: string, work: () => Promise<unknown>): Promise<void> =>
    void times.set(name, [...(times.get(name) ?? []), await seconds(work)]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const search of [...SEARCHES, ...SHORT_PREFIXES]) {
      // Spaces make it a new search each round, so that no thread has its list cached.
      const set: DocumentSet = { corpus: 'arxiv', where: [], search: search + ' '.repeat(round) };
      await time(search, async () => {
        const { rows } = await workbench.call('documents.page', { set, offset: 0, limit: 100 });
        ok(rows.some(({ found }) => found?.passage));
      });
      if (search !== 'model') continue;
      await time('facets', () =>
        Promise.all(
          ['year', 'category'].map((field) => workbench.call('documents.facet', { set, field, limit: 6 })),
        ),
      );
    }
  }
  await workbench.close();

  const of = (name: string): number => median(times.get(name) ?? []);
  for (const search of SHORT_PREFIXES) console.error(`  ${search}: ${of(search).toFixed(3)} s`);
  return [
    ...SEARCHES.map((search) => ({
      name: `First 100 for \`${search}\`, with passages`,
      ours: of(search),
      ...INSTANT,
    })),
    { name: 'Facets of `model` by year and category', ours: of('facets'), ...INSTANT },
    ...(await indexCosts(path, imported, open)),
  ];
}

/** Empties the index, and has the project build it again as it does for a file of an earlier format. */
async function indexCosts(path: string, imported: number, open: () => Workbench): Promise<Measurement[]> {
  const db = new Database(path);
  const size = db
    .prepare<[], number>("SELECT sum(pgsize) FROM dbstat WHERE name GLOB 'search_*'")
    .pluck()
    .get();
  const whole = statSync(path).size;
  db.exec(
    "INSERT INTO search (search) VALUES ('delete-all'); INSERT INTO unindexed SELECT document FROM content",
  ).close();
  const built = await seconds(() => open().close());
  return [
    {
      name: 'Building the index alone',
      ours: built,
      peer: imported,
      peerName: 'the import, which includes it',
      unit: 's',
      atMost: 1 / 2,
    },
    {
      name: 'The index on disk',
      ours: (size ?? NaN) / 1e6,
      peer: whole / 1e6,
      peerName: 'the project',
      unit: 'MB',
      atMost: 1 / 4,
    },
  ];
}
