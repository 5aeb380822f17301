import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import type { Workbench } from '../../src/workbench/workbench';
import { SAMPLE, scratchFolder } from '../support/scratch';
import { manyRecords, open, where, withWorkbench } from './support';

const scratch = scratchFolder();
const MANY = scratch.jsonLines(manyRecords(7000));

const importInto = (workbench: Workbench, path: string, more = {}) =>
  workbench.call('corpora.import', { paths: [path], corpus: 'c', ...more });
const page = (workbench: Workbench, conditions = where('id', '..~'), offset = 0) =>
  workbench.call('documents.page', { set: { corpus: 'c', where: conditions }, offset, limit: 5 });

function query(path: string, ...statements: string[]) {
  const db = new Database(path);
  const results = statements.map((sql) =>
    sql.startsWith('SELECT') ? db.prepare(sql).raw().all() : db.exec(sql) && [],
  );
  db.close();
  return results;
}

it('keeps records whole, and pages and filters them', () =>
  withWorkbench(scratch.newProject(), async (workbench) => {
    const record = {
      id: 'a',
      title: '<b>Peat</b>',
      text: 'Wet.',
      date: '2019-03',
      keywords: ['bog'],
      Tags: ['x', "y' OR 1=1"],
    };
    await importInto(workbench, scratch.jsonLines([record, ...manyRecords(20)]));

    const { rows, total } = await page(workbench, where('tags', "Y' or 1=1"));
    expect(total).toBe(1);
    const { Tags, ...parts } = record;
    expect(await workbench.call('documents.read', { number: rows[0].number })).toMatchObject({
      ...parts,
      fields: { Tags },
    });
    expect((await page(workbench, [], 19)).rows.map(({ id }) => id)).toEqual(['r18', 'r19']);
    expect((await page(workbench, [...where('group', 'g0,g1'), ...where('id', 'r7,r9')])).total).toBe(1);
    expect((await page(workbench, where('year', '2018..2019'))).total).toBe(1);
    expect((await page(workbench, where('language', 'English'))).total).toBe(21);
    expect(
      (await workbench.call('corpora.fields', { corpus: 'c' })).find(({ name }) => name === 'group')
        ?.values[0],
    ).toEqual({
      value: 'g0',
      documents: 3,
    });
  }));

it('names a broken line and keeps the rest', () =>
  withWorkbench(scratch.newProject(), async (workbench) => {
    const file = scratch.write('broken.jsonl', '{"text": "one"}\n{"text": \n{"text": "three"}\n');
    expect(await importInto(workbench, file)).toMatchObject({
      added: 2,
      errors: 1,
      problems: [{ line: 2, severity: 'error' }],
    });
  }));

it('makes no corpus when nothing can be read', () =>
  withWorkbench(scratch.newProject(), async (workbench) => {
    expect((await importInto(workbench, `${scratch.folder}/absent.csv`)).errors).toBe(1);
    await expect(importInto(workbench, SAMPLE, { language: 'Elvish' })).rejects.toMatchObject({
      kind: 'usage',
    });
    expect(await workbench.call('corpora.list', {})).toEqual([]);
  }));

it('adds only what is missing, and reports an id that has other content', () =>
  withWorkbench(scratch.newProject(), async (workbench) => {
    const first = [
      { id: 'a', text: 'one \ud83d' },
      { id: 'b', text: 'two' },
    ];
    await importInto(workbench, scratch.jsonLines(first));
    const again = [
      first[0],
      { id: 'b', text: 'changed' },
      { id: 'c', text: 'three' },
      { id: 'c', text: 'four' },
    ];
    const report = await importInto(workbench, scratch.jsonLines(again));
    expect(report).toMatchObject({ added: 1, unchanged: 1, problems: [{ line: 2 }, { line: 4 }] });
    expect((await page(workbench)).rows.map(({ opening }) => opening).slice(1)).toEqual(['two', 'three']);
  }));

it('gives short texts the corpus’s language, unless they state one or one is chosen', () =>
  withWorkbench(scratch.newProject(), async (workbench) => {
    const french =
      'Les bibliothèques rurales de la région prêtent les livres que leurs lecteurs demandent. '.repeat(3);
    const file = scratch.jsonLines([
      { text: french },
      { text: 'Forêts' },
      { text: 'Wald', language: 'ger' },
      { text: '图书馆保存古籍。' },
    ]);
    await importInto(workbench, file);
    expect((await page(workbench)).rows.map(({ language }) => language)).toEqual(['fr', 'fr', 'de', 'zh']);
    await importInto(workbench, file, { corpus: 'forced', language: 'fi' });
    expect((await workbench.call('corpora.list', {}))[1].languages).toEqual(['fi']);
  }));

it('can be cancelled and resumed, and stores the same on any number of threads', async () => {
  const [whole, resumed] = [scratch.newProject(), scratch.newProject()];
  await withWorkbench(whole, (workbench) => importInto(workbench, MANY), 1);
  await withWorkbench(
    resumed,
    async (workbench) => {
      const cancel = new AbortController();
      const job = {
        signal: cancel.signal,
        onProgress: ({ detail }: { detail?: string }) => detail && cancel.abort(),
      };
      const stopped = await workbench.call('corpora.import', { paths: [MANY], corpus: 'c' }, job);
      expect(stopped.cancelled && stopped.added > 0 && stopped.added < 7000).toBe(true);
      expect(await importInto(workbench, MANY)).toMatchObject({
        unchanged: stopped.added,
        added: 7000 - stopped.added,
      });
    },
    3,
  );
  const tables = ['document', 'lexicon_page', 'corpus_size'].map((table) => `SELECT * FROM ${table}`);
  const cache = 'SELECT hex(packed) FROM analysis';
  expect(query(resumed, ...tables, cache)).toEqual(query(whole, ...tables, cache));
});

it('shares one lexicon between two programs that import at once', async () => {
  const path = scratch.newProject();
  const [one, other] = [open(path), open(path)];
  await Promise.all([importInto(one, MANY), importInto(other, SAMPLE, { corpus: 'sample' })]);
  const settings = { target: { corpus: 'sample', where: where('subject', 'Peatlands') } };
  const together = await one.call('selection.run', settings);
  await Promise.all([one.close(), other.close()]);

  const alone = await withWorkbench(scratch.newProject(), async (workbench) => {
    await importInto(workbench, SAMPLE, { corpus: 'sample' });
    return workbench.call('selection.run', settings);
  });
  expect(together).toEqual(alone);
});

it('closes during an import, and leaves one sound file', async () => {
  const path = scratch.write('closing/a.headword', '');
  const workbench = open(path);
  const report = await new Promise<Awaited<ReturnType<typeof importInto>>>((resolve) => {
    const importing = workbench.call(
      'corpora.import',
      { paths: [MANY], corpus: 'c' },
      { onProgress: () => resolve(workbench.close().then(() => importing)) },
    );
  });
  expect(readdirSync(dirname(path))).toEqual(['a.headword']);
  expect(query(path, 'SELECT count(*) FROM analysis', 'SELECT * FROM pragma_integrity_check')).toEqual([
    [[report.added]],
    [['ok']],
  ]);
});

it('analyses again what another version of the analyser stored', async () => {
  const path = scratch.newProject();
  const select = (workbench: Workbench) =>
    workbench.call('selection.run', { target: { corpus: 'c', where: where('subject', 'Libraries') } });
  const before = await withWorkbench(path, (workbench) =>
    importInto(workbench, SAMPLE).then(() => select(workbench)),
  );
  const sizes = query(path, 'SELECT * FROM corpus_size');
  query(
    path,
    "UPDATE setting SET value = '0' WHERE name = 'analyser'",
    'UPDATE analysis SET packed = zeroblob(8)',
    'UPDATE document SET words = 0',
    'UPDATE corpus_size SET words = 0',
  );
  expect(await withWorkbench(path, select)).toEqual(before);
  expect(query(path, 'SELECT * FROM corpus_size')).toEqual(sizes);
});

it('deletes one corpus and nothing else', async () => {
  const path = scratch.newProject();
  await withWorkbench(path, async (workbench) => {
    await importInto(workbench, MANY);
    await importInto(workbench, SAMPLE, { corpus: 'kept' });
    await workbench.call('corpora.delete', { corpus: 'c' });
    await workbench.call('corpora.freeSpace', {});
    expect((await workbench.call('corpora.list', {})).map(({ name }) => name)).toEqual(['kept']);
  });
  const records = readFileSync(SAMPLE, 'utf8').trim().split('\n').length;
  const counts = query(
    path,
    'SELECT count(*) FROM content',
    'SELECT count(*) FROM analysis',
    'SELECT count(DISTINCT document) FROM field_value',
  );
  expect(counts.flat(2)).toEqual([records, records, records]);
});
