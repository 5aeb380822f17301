// One person's work on a vocabulary, through the calls that the window makes.
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { join } from 'node:path';
import type { Page, TreeRow } from '../src/contract/vocabulary';
import { Workbench } from '../src/workbench/workbench';
import { median, peakMegabytes, seconds } from './measuring';

export type Action = 'search' | 'expand' | 'edit';

/** In seconds. */
export interface VocabularyRun {
  triples: number;
  import: number;
  importMegabytes: number;
  open: number;
  firstSearch: number;
  checks: number;
  reimport: number;
  typical: Record<Action, number>;
  /** The 95th percentile. */
  slow: Record<Action, number>;
  slowest: Record<Action, number>;
}

const SAMPLED = 100;
const LETTERS_TYPED = 6;
/** As many rows and hits as the window asks for. */
const PAGE = 145;
const HITS = 500;

const [path, project] = process.argv.slice(2);
const open = (): Workbench =>
  Workbench.open(project, { create: true, workerFile: join(import.meta.dirname, 'worker.js') });

const start = performance.now();
const importing = open();
const imported = await importing.call('vocabulary.import', { path, name: 'Measured' });
await importing.close();
const importSeconds = (performance.now() - start) / 1000;
const importMegabytes = peakMegabytes();

// Opened again, so that it finds nothing cached.
const workbench = open();
const { id: vocabulary, language } = imported.vocabulary;
const view = { language };
const tree = (expanded: string[][], offset: number): Promise<Page<TreeRow>> =>
  workbench.call('vocabulary.tree', { vocabulary, view, expanded, offset, limit: PAGE });
const search = async (text: string): Promise<void> =>
  ok(
    (await workbench.call('vocabulary.search', { vocabulary, language, text, limit: HITS })).length > 0,
    text,
  );

const openSeconds = await seconds(async () => {
  await workbench.call('vocabulary.overview', { vocabulary, language });
  await tree([], 0);
});
const firstSearch = await seconds(() => search('a'));
const checks = await seconds(() => workbench.call('checks.summary', { vocabulary, language }));

const reimport = await seconds(async () => {
  const { token, difference } = await workbench.call('vocabulary.compareEdition', { vocabulary, path });
  deepStrictEqual(difference.triples, { added: 0, removed: 0 });
  await workbench.call('vocabulary.applyEdition', { vocabulary, token });
});

const spread = <Item>(items: Item[]): Item[] =>
  Array.from({ length: SAMPLED }, (_, i) => items[Math.floor((i * items.length) / SAMPLED)]);

const roots = [];
for (let offset = 0, total = 1; offset < total; offset += PAGE) {
  const page = await tree([], offset);
  roots.push(...page.rows.map(({ uri, label, children, position }) => ({ uri, label, children, position })));
  total = page.total;
}

const times: Record<Action, number[]> = { search: [], expand: [], edit: [] };
for (const { label } of spread(roots))
  for (let length = 1; length <= LETTERS_TYPED; length++)
    if (/\p{L}/u.test(label.slice(0, length)))
      times.search.push(await seconds(() => search(label.slice(0, length))));

for (const { uri, position } of spread(roots.filter(({ children }) => children > 0)))
  times.expand.push(await seconds(async () => ok((await tree([[uri]], position)).rows[0].expanded)));

for (const [i, { uri, position }] of spread(roots).entries()) {
  const label = { role: 'altLabel', text: `${(i * 7919).toString(36)} added label`, language } as const;
  const edits = [{ type: 'add-label', resource: uri, label } as const];
  // With the calls that then redraw the form, the tree and the counts, and the next search.
  times.edit.push(
    await seconds(async () => {
      await workbench.call('vocabulary.edit', { vocabulary, language, edits });
      await workbench.call('vocabulary.read', { vocabulary, language, uri });
      await workbench.call('vocabulary.overview', { vocabulary, language });
      await tree([], position);
      await search(label.text);
    }),
  );
}
strictEqual(
  (await workbench.call('vocabulary.overview', { vocabulary, language })).triples,
  imported.triples + SAMPLED,
);
await workbench.close();

const each = (summarise: (values: number[]) => number): Record<Action, number> => ({
  search: summarise(times.search),
  expand: summarise(times.expand),
  edit: summarise(times.edit),
});
const run: VocabularyRun = {
  triples: imported.triples,
  import: importSeconds,
  importMegabytes,
  open: openSeconds,
  firstSearch,
  checks,
  reimport,
  typical: each(median),
  slow: each((values) => values.toSorted((a, b) => a - b)[Math.floor(0.95 * values.length)]),
  slowest: each((values) => Math.max(...values)),
};
console.log(JSON.stringify(run));
