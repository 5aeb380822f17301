import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { beforeAll, expect, it } from 'vitest';
import { BackupFolder } from '../../src/project/backup-folder';
import { MIGRATIONS } from '../../src/project/migrations';
import { openForWriting } from '../../src/project/project-file';
import type { Workbench } from '../../src/workbench/workbench';
import { contentsOf } from '../durability/contents';
import { fill, RECORDS, SETTINGS } from '../fixtures/projects/fill';
import { fixtureOf, unpackFixture } from '../fixtures/projects/unpack';
import { uriOf } from '../support/indexing-data';
import { scratchFolder } from '../support/scratch';
import { expectConsistent } from '../workbench/curation/stored';
import { withWorkbench } from '../workbench/support';

const scratch = scratchFolder();
const set = { corpus: 'sample' };
const farming = { vocabulary: 1, language: 'en' };

beforeAll(async () => {
  const format = MIGRATIONS.length;
  if (!process.env.HEADWORD_FIXTURE || existsSync(fixtureOf(format))) return;
  const [path, home] = [scratch.newProject(), process.cwd()];
  process.chdir(scratch.folder);
  await withWorkbench(path, (workbench) => fill(workbench, format)).finally(() => process.chdir(home));
  writeFileSync(fixtureOf(format), gzipSync(readFileSync(path)));
});

function read(path: string, query: string) {
  const db = new Database(path, { readonly: true });
  const values = db.prepare(query).pluck().all();
  db.close();
  return values;
}
const schemaOf = (path: string) =>
  read(path, 'SELECT sql FROM sqlite_schema WHERE sql NOTNULL ORDER BY name').map((sql) => String(sql));

/** What each format added. */
const EXPECTATIONS: ((workbench: Workbench) => Promise<void>)[] = [
  async (workbench) => {
    expect(await workbench.call('corpora.list', {})).toMatchObject([
      { name: 'sample', description: 'Farming notes' },
    ]);
    for (const [i, { shelf, ...record }] of RECORDS.slice(0, 23).entries())
      expect(await workbench.call('documents.read', { number: i + 1 })).toMatchObject({
        ...record,
        fields: { shelf },
      });
    expect(await workbench.call('documents.count', { set: { ...set, search: '"number 7"' } })).toBe(1);
    expect(await workbench.call('lists.list', {})).toMatchObject([{ name: 'terms.txt', entries: 2 }]);
    expect(await workbench.call('draft.read', {})).toMatchObject(SETTINGS);
    const { keywords } = (await workbench.call('runs.open', { id: 1 })).selection;
    expect(keywords).toHaveLength(SETTINGS.k);
    const passages = await workbench.call('selection.passages', {
      source: { run: 1 },
      key: keywords[0].key,
      offset: 0,
      limit: 5,
    });
    expect(passages.total).toBeGreaterThan(0);
    expect((await workbench.call('selection.run', SETTINGS)).keywords[0].term).toBe('timber');
  },
  async (workbench) => {
    const underHoney = async () =>
      (await workbench.call('vocabulary.read', { ...farming, uri: uriOf('Honey') })).narrower.rows.map(
        ({ label }) => label,
      );
    expect(await workbench.call('vocabulary.overview', farming)).toMatchObject({ concepts: 18 });
    await workbench.call('vocabulary.redo', farming);
    expect(await underHoney()).toEqual(['Mead', 'Wax']);
    await workbench.call('vocabulary.undo', farming);
    await workbench.call('vocabulary.undo', farming);
    expect(await underHoney()).toEqual([]);
  },
  async (workbench) => {
    expect(await workbench.call('filters.list', set)).toMatchObject([{ name: 'Honey', search: 'honey' }]);
    expect(await workbench.call('stopList.read', {})).toEqual(['season']);
    expect(await workbench.call('documents.count', { set })).toBe(23);
    await workbench.call('corpora.undo', {});
  },
  async (workbench) => {
    expect(await workbench.call('models.list', {})).toMatchObject([{ name: 'Farming', documents: 23 }]);
    expect(await workbench.call('batches.list', {})).toMatchObject([
      { name: 'All', reviewed: 1, waiting: 0 },
    ]);
    const { groups } = await workbench.call('review.sheet', { batch: 1, document: 1 });
    expect(groups[0].rows).toContainEqual(expect.objectContaining({ label: 'Cheese', decidedBy: 'Desk 1' }));
    expect((await workbench.call('keyphrases.results', { run: 1, offset: 0, limit: 5 })).total).toBe(23);
    expect(await workbench.call('evaluations.open', { id: 1 })).toMatchObject({ id: 1 });
  },
];

it.each(MIGRATIONS.map((_, i) => i + 1))('opens a project of format %i whole', async (format) => {
  const [path, fresh] = [scratch.newProject(), scratch.newProject()];
  unpackFixture(format, path);
  expect(read(path, 'PRAGMA user_version')).toEqual([format]);
  const before = contentsOf(path);
  await withWorkbench(
    path,
    async (workbench) => {
      const upgraded = contentsOf(path);
      for (const [table, rows] of Object.entries(before))
        expect(upgraded[table], table).toHaveLength(rows.length);
      for (const expectHeld of EXPECTATIONS.slice(0, format)) await expectHeld(workbench);
      expect(await workbench.call('documents.count', { set })).toBe(RECORDS.length);
    },
    1,
  );
  expectConsistent(path);

  // This fails if a migration is changed after files were written with it.
  openForWriting(fresh, true).close();
  expect(schemaOf(path)).toEqual(schemaOf(fresh));

  const folder = new BackupFolder(path);
  const backups = folder.list().map(({ name }) => contentsOf(join(folder.path, name)));
  expect(backups).toEqual(format < MIGRATIONS.length ? [before] : []);
});
