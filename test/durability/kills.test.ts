import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, expect, it } from 'vitest';
import { seeded } from '../../src/core/learning/random';
import { BackupFolder } from '../../src/project/backup-folder';
import { BATCH_DOCUMENTS } from '../../src/workbench/corpora/batch-size';
import { unpackFixture } from '../fixtures/projects/unpack';
import { FARMING_TURTLE, farmingRecords, uriOf } from '../support/indexing-data';
import { scratchFolder } from '../support/scratch';
import { expectConsistent } from '../workbench/curation/stored';
import { withWorkbench } from '../workbench/support';
import { contentsOf, type Contents } from './contents';
import type { Watch } from './moments';
import { Died, workbenchProcess } from './workbench-process';

const { newProject, jsonLines, write } = scratchFolder();
const thesaurus = write('farming.ttl', FARMING_TURTLE);
const set = { corpus: 'farm' };
const farm = newProject();

beforeAll(() =>
  withWorkbench(
    farm,
    async (workbench) => {
      await workbench.call('corpora.import', { paths: [jsonLines(farmingRecords(40))], ...set });
      await workbench.call('vocabulary.import', { name: 'Farming', path: thesaurus });
      await workbench.call('batches.create', {
        name: 'All',
        set,
        vocabularies: [{ vocabulary: 1, model: null }],
      });
    },
    1,
  ),
);

type Call = [name: string, input?: unknown];
interface Work {
  /** Puts the project in place. */
  start: (path: string) => void;
  calls: Call[];
  /** How many calls come before the first that is killed. */
  spared?: number;
}
const onFarm = (...calls: Call[]): Work => ({ start: (path) => copyFileSync(farm, path), calls });
/** The first call is confirmed before any kill. */
const afterAnEdit = (...calls: Call[]): Work => ({
  ...onFarm(['stopList.add', { terms: ['visitor'] }], ...calls),
  spared: 2,
});
const migrating = (format: number): Work => ({
  start: (path) => unpackFixture(format, path),
  calls: [],
});

const notes = Array.from({ length: BATCH_DOCUMENTS * 2 }, (_, i) => ({
  id: i,
  text: `Note ${i}`,
  language: 'nl',
}));
const IMPORTING = afterAnEdit(['corpora.import', { paths: [jsonLines(notes)], corpus: 'notes' }]);
const IMPORTING_VOCABULARY = afterAnEdit(['vocabulary.import', { name: 'Second', path: thesaurus }]);
const numbers = Array.from({ length: 40 }, (_, i) => i + 1);
const CURATING = onFarm(
  ['documents.edit', { set, numbers, edit: { kind: 'set', field: 'shelf', values: ['A'] } }],
  ['documents.delete', { set, numbers: numbers.slice(5) }],
  ['corpora.undo', {}],
  ['corpora.redo', {}],
  ['corpora.describe', { ...set, name: 'Farm notes', description: 'Renamed' }],
  ['close'],
);
const edit = (edit: object): Call => ['vocabulary.edit', { vocabulary: 1, language: 'en', edits: [edit] }];
const desk = { batch: 1, document: 1, vocabulary: 1 };
const EDITING = onFarm(
  edit({ type: 'create', name: { text: 'Mead', language: 'en' }, broader: uriOf('Honey') }),
  edit({ type: 'merge', concepts: [uriOf('Fens')], into: uriOf('Raised bogs') }),
  ['vocabulary.undo', { vocabulary: 1 }],
  ['review.decide', { ...desk, accept: uriOf('Cheese'), reject: uriOf('Timber') }],
  ['review.propose', { ...desk, label: 'Sphagnum' }],
  ['review.undo', desk],
  ['review.redo', desk],
  ['review.finish', desk],
);
const TRAINING = afterAnEdit(
  ['models.train', { name: 'Farming', vocabulary: 1, sets: [set] }],
  ['models.train', { name: 'On a thread that is ready', vocabulary: 1, sets: [set] }],
);

const callsOf = (work: Work, path: string): Call[] => [
  [work.calls.length > 0 ? 'open' : 'upgrade', path],
  ...work.calls,
];

/** Does the work undisturbed. Gives the moments of each call, and what the project holds after each. */
async function rehearse(work: Work) {
  const path = newProject();
  work.start(path);
  const workbench = workbenchProcess({ watch: {} });
  const after: Contents[] = [];
  for (const call of callsOf(work, path)) {
    await workbench.send(...call);
    const contents = contentsOf(path);
    // A call that changes nothing would pass whatever a kill did.
    if (call[0] !== 'close') expect(contents).not.toEqual(after.at(-1));
    after.push(contents);
  }
  await workbench.end();
  return { moments: workbench.moments, after };
}
type Rehearsal = Awaited<ReturnType<typeof rehearse>>;

/** Different moments, spread evenly over the kinds, and within a kind over the calls. */
function chooseKills({ spared = 0 }: Work, { moments }: Rehearsal, count: number, seed: number) {
  const random = seeded(seed);
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  const left = new Set(
    moments
      .flatMap((kinds, call) => kinds.map((kind, moment) => ({ call, moment, kind })))
      .filter(({ call }) => call >= spared),
  );
  return Array.from({ length: count }, (_, i) => {
    const kinds = [...Map.groupBy(left, ({ kind }) => kind)].sort(([a], [b]) => a.localeCompare(b));
    const chosen = pick(pick([...Map.groupBy(kinds[i % kinds.length][1], ({ call }) => call).values()]));
    // A task lasts long enough to be struck at several times.
    if (chosen.kind !== 'task') left.delete(chosen);
    return { ...chosen, afterMs: random() * (chosen.kind === 'task' ? 100 : 0.5) };
  });
}

/** Fails unless the process dies of SIGKILL in the call that was meant. */
async function killDuring(work: Work, watch: Watch) {
  const path = newProject();
  work.start(path);
  const workbench = workbenchProcess({ watch });
  const working = async () => {
    for (const call of callsOf(work, path)) await workbench.send(...call);
  };
  await expect(working()).rejects.toEqual(new Died('SIGKILL'));
  expect(workbench.moments).toHaveLength(watch.kill!.call);
  return path;
}

async function reopen(path: string) {
  await withWorkbench(path, async () => {});
  expectConsistent(path);
  return contentsOf(path);
}

/** Every confirmed call is there, and the one in hand is there whole or not at all. An import keeps whole documents. */
function judge(work: Work, { after }: Rehearsal, call: number, found: Contents) {
  const [before, whole] = [after[Math.max(call - 1, 0)], after[call]];
  if (isDeepStrictEqual(found, whole)) return 'whole';
  if (work.calls[call - 1]?.[0] !== 'corpora.import' || isDeepStrictEqual(found, before)) {
    expect(found).toEqual(before);
    return 'not at all';
  }
  expect(found.setting.join()).toContain('unfinished-import');
  for (const table of Object.keys(whole)) {
    const rows = new Set(found[table]);
    expect(
      before[table].filter((row) => !rows.has(row)),
      table,
    ).toEqual([]);
  }
  for (const table of ['document', 'content', 'origin', 'analysis', 'token_offsets', 'search_docsize'])
    expect(found[table], table).toEqual(whole[table].slice(0, found.document.length));
  return found.document.length > before.document.length ? 'in part' : 'not at all';
}

async function survive(work: Work, count: number, seed: number) {
  const rehearsal = await rehearse(work);
  const killed = [];
  for (const kill of chooseKills(work, rehearsal, count, seed)) {
    try {
      const path = await killDuring(work, { kill });
      const leftLog = existsSync(`${path}-wal`) || existsSync(`${path}-journal`);
      killed.push({ ...kill, path, leftLog, kept: judge(work, rehearsal, kill.call, await reopen(path)) });
    } catch (cause) {
      throw new Error(`After the kill at ${JSON.stringify(kill)}`, { cause });
    }
  }
  expect(killed.some(({ leftLog }) => leftLog)).toBe(true);
  return { killed, whole: rehearsal.after.at(-1) };
}

it('survives 10 kills during an import of documents, which can then be finished', async () => {
  const { killed, whole } = await survive(IMPORTING, 10, 1);
  expect(killed.map(({ kept }) => kept)).toContain('in part');
  const { path } = killed.find(({ kept }) => kept === 'in part')!;
  await withWorkbench(
    path,
    async (workbench) => {
      const request = await workbench.call('import.unfinished', {});
      await workbench.call('corpora.import', { ...request!, resume: true });
    },
    1,
  );
  expect(contentsOf(path)).toEqual(whole);
});

it('survives 4 kills during an import of a vocabulary', async () => {
  await survive(IMPORTING_VOCABULARY, 4, 2);
});

it('survives 30 kills during changes to documents', async () => {
  await survive(CURATING, 30, 3);
});

it('survives 12 kills during edits of a vocabulary and decisions at the desk', async () => {
  await survive(EDITING, 12, 4);
});

it('survives 8 kills during training', async () => {
  await survive(TRAINING, 8, 5);
});

it.each([
  [16, 1],
  [14, 2],
  [6, 3],
])('survives %i kills during the upgrade from format %i, and has a backup', async (count, format) => {
  const original = newProject();
  unpackFixture(format, original);
  for (const { path } of (await survive(migrating(format), count, format)).killed) {
    const folder = new BackupFolder(path);
    const backups = folder.list().map(({ name }) => contentsOf(join(folder.path, name)));
    expect(backups).toContainEqual(contentsOf(original));
  }
});

it('would notice a change that was half written, or one that was confirmed and lost', async () => {
  const work = onFarm(
    ['review.decide', { ...desk, accept: uriOf('Cheese'), reject: uriOf('Timber') }],
    ['review.finish', desk],
  );
  const rehearsal = await rehearse(work);
  const kill = { call: 1, moment: rehearsal.moments[1].indexOf('statement') + 1, afterMs: 1000 };
  const half = await reopen(await killDuring(work, { kill, withoutTransactions: true }));
  expect(half.decision).toHaveLength(1);
  expect(() => judge(work, rehearsal, 1, half)).toThrow();
  expect(() => judge(work, rehearsal, 2, rehearsal.after[0])).toThrow();
});
