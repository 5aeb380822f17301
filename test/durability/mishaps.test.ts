import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { commandIn } from '../cli/headword';
import { unpackFixture } from '../fixtures/projects/unpack';
import { FARMING_TURTLE, farmingRecords, uriOf } from '../support/indexing-data';
import { scratchFolder } from '../support/scratch';
import { expectConsistent } from '../workbench/curation/stored';
import { manyRecords, withWorkbench } from '../workbench/support';
import { contentsOf } from './contents';
import type { Watch } from './moments';
import { workbenchProcess } from './workbench-process';

const scratch = scratchFolder();
const headword = commandIn(scratch.folder);
const farm = scratch.newProject();
const set = { corpus: 'farm' };
const shelve = { set, numbers: null, edit: { kind: 'set' as const, field: 'shelf', values: ['A'] } };
const addMead = {
  vocabulary: 1,
  language: 'en',
  edits: [{ type: 'create' as const, name: { text: 'Mead', language: 'en' }, broader: uriOf('Honey') }],
};
const refusal = (message: RegExp) => ({ kind: 'input', message: expect.stringMatching(message) });

beforeAll(() =>
  withWorkbench(
    farm,
    async (workbench) => {
      await workbench.call('corpora.import', { paths: [scratch.jsonLines(farmingRecords(300))], ...set });
      await workbench.call('vocabulary.import', {
        name: 'Farming',
        path: scratch.write('farming.ttl', FARMING_TURTLE),
      });
    },
    1,
  ),
);

let folders = 0;
function folderWithFarm() {
  const folder = join(scratch.folder, `folder-${folders++}`);
  mkdirSync(folder);
  const path = join(folder, 'farm.headword');
  copyFileSync(farm, path);
  return { folder, path };
}

/** Runs a program after a `mount` that only it sees. */
const mounting = (options: string, folder: string) => [
  'unshare',
  '-rm',
  'sh',
  '-c',
  `mount ${options} "$0" && exec "$@"`,
  folder,
];
const SMALL_DISK = '-t tmpfs -o size=6m tmpfs';
const [unshare, ...mountArguments] = mounting(SMALL_DISK, scratch.folder);
const canMount = spawnSync(unshare, [...mountArguments, 'true']).status === 0;
const NO_MOUNT = 'This needs Linux’s unshare, and leave to mount a disk of its own.';

describe('a full disk', () => {
  async function onSmallDisk(place: (path: string) => void, watch?: Watch) {
    const { folder, path } = folderWithFarm();
    const workbench = workbenchProcess({ under: mounting(SMALL_DISK, folder), watch });
    // Any answer shows that the disk is mounted.
    await workbench.open(folder).catch(() => {});
    const seen = (name: string) => join(`/proc/${workbench.pid}/root`, folder, name);
    place(seen('farm.headword'));
    return {
      workbench,
      folder,
      path,
      seen,
      fill: () => expect(() => writeFileSync(seen('filler'), Buffer.alloc(7e6))).toThrow(/ENOSPC/),
      free: () => rmSync(seen('filler')),
      /** As it would be found after a crash. */
      copy() {
        const copy = scratch.newProject();
        for (const name of readdirSync(seen('')).filter((name) => /\.headword(-wal)?$/.test(name)))
          copyFileSync(seen(name), name.replace('farm.headword', copy));
        return copy;
      },
    };
  }

  it('refuses each kind of change, keeps the rest, and goes on once there is room', async ({ skip }) => {
    skip(!canMount, NO_MOUNT);
    const { workbench, folder, path, seen, fill, free, copy } = await onSmallDisk((to) =>
      copyFileSync(farm, to),
    );
    await workbench.open(path);
    await workbench.call('stopList.add', { terms: ['visitor'] });
    writeFileSync(seen('documents.csv'), 'An earlier export');
    const before = contentsOf(copy());
    fill();
    const attempts = [
      () => workbench.call('vocabulary.edit', addMead),
      () => workbench.call('documents.edit', shelve),
      () => workbench.call('corpora.import', { paths: [scratch.jsonLines(farmingRecords(9, 2))], ...set }),
      () => workbench.call('documents.export', { set, path: join(folder, 'documents.csv') }),
    ];
    for (const attempt of [...attempts, () => workbench.call('backups.make', {})])
      await expect(attempt()).rejects.toMatchObject(refusal(/disk is (too )?full/));
    expect(contentsOf(copy())).toEqual(before);
    expect(readFileSync(seen('documents.csv'), 'utf8')).toBe('An earlier export');
    expect(readdirSync(seen('')).filter((name) => name.startsWith('.'))).toEqual([]);
    expect(await workbench.call('documents.count', { set })).toBe(300);

    free();
    for (const attempt of attempts) await attempt();
    const after = contentsOf(copy());
    expect(after.document).toHaveLength(309);
    // Closing cannot move the log into the file now, and so must leave it.
    fill();
    await workbench.close();
    expect(contentsOf(copy())).toEqual(after);
    expectConsistent(copy());
  });

  it('takes back a long change that fills it half way', async ({ skip }) => {
    skip(!canMount, NO_MOUNT);
    const { workbench, path, copy } = await onSmallDisk((to) => copyFileSync(farm, to), {});
    await workbench.open(path);
    const edit = { ...shelve.edit, values: ['Long '.repeat(1900)] };
    await expect(workbench.call('documents.edit', { ...shelve, edit })).rejects.toMatchObject(
      refusal(/disk is full/),
    );
    expect(workbench.moments.at(-1)!.filter((moment) => moment === 'commit').length).toBeGreaterThan(1);
    await workbench.close();
    const found = copy();
    await withWorkbench(found, async () => {});
    expect(contentsOf(found)).toEqual(contentsOf(farm));
  });

  it('does not upgrade a project that it cannot back up', async ({ skip }) => {
    skip(!canMount, NO_MOUNT);
    const { workbench, path, seen } = await onSmallDisk((to) => unpackFixture(2, to));
    const before = readFileSync(seen('farm.headword'));
    await expect(workbench.open(path)).rejects.toMatchObject(refusal(/must be backed up.*too full/));
    expect(readFileSync(seen('farm.headword')).equals(before)).toBe(true);
  });

  it('is named when a project is opened', async ({ skip }) => {
    skip(!canMount, NO_MOUNT);
    const { workbench, path, fill, copy } = await onSmallDisk((to) => copyFileSync(farm, to));
    fill();
    await expect(workbench.open(path)).rejects.toMatchObject(refusal(/disk is full|has room/));
    expect(contentsOf(copy())).toEqual(contentsOf(farm));
  });
});

describe('what is read-only', () => {
  /** Root may write anywhere, unless it gives that up. */
  const under =
    process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
  function protect(path: string) {
    chmodSync(path, 0o555);
    onTestFinished(() => chmodSync(path, 0o755));
  }
  function expectUntouched(folder: string) {
    expect(readdirSync(folder)).toEqual(['farm.headword']);
    expect(readFileSync(join(folder, 'farm.headword')).equals(readFileSync(farm))).toBe(true);
  }

  it('is named, be it the folder, the file or the place of an export', async () => {
    const workbench = workbenchProcess({ under });
    const [inFolder, file, other] = [folderWithFarm(), folderWithFarm(), folderWithFarm()];
    protect(inFolder.folder);
    protect(file.path);
    for (const path of [inFolder.path, join(inFolder.folder, 'new.headword')])
      await expect(workbench.open(path)).rejects.toMatchObject(refusal(/^The folder .* is read-only/));
    await expect(workbench.open(file.path)).rejects.toMatchObject(
      refusal(/^The project file .* is read-only/),
    );

    await workbench.open(other.path);
    const exporting = workbench.call('file.export', {
      content: 'x',
      path: join(inFolder.folder, 'chart.svg'),
    });
    await expect(exporting).rejects.toMatchObject(refusal(/chart\.svg cannot be written.*read-only/));
    mkdirSync(`${other.path}-backups`);
    protect(`${other.path}-backups`);
    await expect(workbench.call('backups.make', {})).rejects.toMatchObject(
      refusal(/-backups cannot be written.*read-only/),
    );
    for (const { folder } of [inFolder, file]) expectUntouched(folder);
  });

  it('is named when it is the whole disk', async ({ skip }) => {
    skip(!canMount, NO_MOUNT);
    const { folder, path } = folderWithFarm();
    const workbench = workbenchProcess({ under: mounting('--bind -o ro "$0"', folder) });
    await expect(workbench.open(path)).rejects.toMatchObject(refusal(/is read-only/));
    expectUntouched(folder);
  });
});

it('a thread that runs out of memory fails its job alone, and the next job works', async () => {
  const { path } = folderWithFarm();
  const WORKER_FILE = join(import.meta.dirname, 'hungry-worker.js');
  const workbench = workbenchProcess({ env: { WORKER_FILE, NODE_OPTIONS: '--max-old-space-size=64' } });
  await workbench.open(path);
  await workbench.call('stopList.add', { terms: ['visitor'] });
  const before = contentsOf(path);
  const training = workbench.call('models.train', { name: 'Farming', vocabulary: 1, sets: [set] });
  await expect(training).rejects.toMatchObject(refusal(/ran out of memory/));
  expect(contentsOf(path)).toEqual(before);
  expect(await workbench.call('documents.count', { set })).toBe(300);
});

describe('two programs on one project', () => {
  it('keep each other’s work, and the one that watches is told', async () => {
    const { path } = folderWithFarm();
    const inDutch = (count: number, word: string) =>
      scratch.jsonLines(
        manyRecords(count).map(({ id }) => ({ id, text: `${word} ${word}${id}`, language: 'nl' })),
      );
    await withWorkbench(
      path,
      async (workbench) => {
        const told = vi.fn();
        workbench.watch(told);
        let isRunning = true;
        const command = headword(
          'import',
          inDutch(2500, 'veen'),
          '--project',
          path,
          '--corpus',
          'theirs',
          '--workers',
          '1',
        );
        void command.finally(() => (isRunning = false));
        let rounds = 0;
        while (isRunning) {
          await workbench.call('corpora.import', {
            paths: [inDutch(3, `heide${++rounds}x`)],
            corpus: `ours ${rounds}`,
          });
          await workbench.call('stopList.add', { terms: [`term ${rounds}`] });
          await new Promise((resolve) => setTimeout(resolve, 50));
        }
        expect(await command).toMatchObject({ code: 0 });
        expect(await workbench.call('stopList.read', {})).toHaveLength(rounds);
        expect(contentsOf(path).document).toHaveLength(300 + 2500 + 3 * rounds);
        // Each has added words to the one lexicon, and neither may have taken the other's numbers.
        for (const [corpus, term] of [
          ['theirs', 'veen'],
          [`ours ${rounds}`, `heide${rounds}x`],
        ]) {
          const { keywords } = await workbench.call('selection.run', {
            target: { corpus },
            context: { kind: 'documents', ...set },
            method: 'rf',
            k: 1,
          });
          expect(keywords.map((keyword) => keyword.term)).toEqual([term]);
        }
        await vi.waitFor(() => expect(told).toHaveBeenCalled(), 30_000);
      },
      1,
    );
    expectConsistent(path);
  });

  it('both edit a vocabulary', async () => {
    const { path } = folderWithFarm();
    const [one, other] = [workbenchProcess(), workbenchProcess()];
    for (const each of [one, other]) await each.open(path);
    for (const [text, each] of [
      ['Mead', one],
      ['Wax', other],
      ['Propolis', one],
    ] as const)
      await each.call('vocabulary.edit', {
        ...addMead,
        edits: [{ ...addMead.edits[0], name: { text, language: 'en' } }],
      });
    const { narrower } = await other.call('vocabulary.read', {
      vocabulary: 1,
      language: 'en',
      uri: uriOf('Honey'),
    });
    expect(narrower.rows.map(({ label }) => label)).toEqual(['Mead', 'Propolis', 'Wax']);
  });

  it('does not take a change that the other is making for one that crashed', async () => {
    const { path } = folderWithFarm();
    const other = workbenchProcess({ watch: {} });
    await other.open(path);
    const editing = other.call('documents.edit', shelve);
    let isEditing = true;
    void editing.finally(() => (isEditing = false)).catch(() => {});
    while (isEditing) {
      await withWorkbench(path, async () => {});
      await new Promise(setImmediate);
    }
    await editing;
    expect(contentsOf(path).field_value.filter((row) => row.includes('|shelf|'))).toHaveLength(300);
  });
});
