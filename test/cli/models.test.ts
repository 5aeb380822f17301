import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { FARMING_TURTLE, farmingRecords } from '../support/indexing-data';
import { scratchFolder } from '../support/scratch';
import { withWorkbench } from '../workbench/support';
import { commandIn, lines } from './headword';

const { folder, write, newProject, jsonLines } = scratchFolder();
const headword = commandIn(folder);
const vocabulary = write('farming.ttl', FARMING_TURTLE);
const NEW = [...farmingRecords(4, 2), { id: 'bare', text: 'Of the.', language: 'en', subjects: [] }];

it('indexes a file without a project: a line for each document, whatever its own subjects', async () => {
  const index = (records: object[]) =>
    headword('index', jsonLines(records), '--vocabulary', vocabulary, '-k', '2', '--format', 'jsonl');
  const { code, out } = await index(NEW);
  expect(code).toBe(0);
  expect(lines(out).map(({ id, subjects }) => [id, subjects.length])).toEqual(
    NEW.map(({ id }) => [id, id === 'bare' ? 0 : 2]),
  );
  expect(Object.keys(lines(out)[0].subjects[0])).toEqual(['uri', 'label', 'score']);
  expect((await index(NEW.map((one) => ({ ...one, subjects: ['Cheese'], keywords: ['Fens'] })))).out).toBe(
    out,
  );
});

it('writes a file as the work goes, and leaves none where the work fails', async () => {
  const index = (...more: string[]) => headword('index', jsonLines(NEW), '--vocabulary', vocabulary, ...more);
  const [tsv, failed] = [join(folder, 'subjects.tsv'), join(folder, 'failed.jsonl')];
  const [written, refused] = await Promise.all([
    index('--output', tsv),
    index('--output', failed, '--exclude', 'x:y'),
  ]);
  expect(written.err).toContain('Wrote the subjects of 5 documents');
  expect(readFileSync(tsv, 'utf8')).toMatch(/^\ufeffid\tsubjects\tlabels\tscores\n(.+\n){5}$/);
  expect(refused.err).toContain('cannot be excluded');
  expect(refused.err).not.toContain('cannot be written');
  expect(existsSync(failed)).toBe(false);
});

it('trains, indexes, and moves the model', async () => {
  const project = newProject();
  const run = (...args: string[]) => headword(...args, '--project', project);
  const records = farmingRecords(20).map((one) => ({ ...one, subjects: [...one.subjects, 'Walking'] }));
  await withWorkbench(project, async (workbench) => {
    await workbench.call('corpora.import', { paths: [jsonLines(records)], corpus: 'farms' });
    await workbench.call('vocabulary.import', { path: vocabulary, name: 'farming' });
  });
  const trained = await run('train', 'farms', '--model', 'm', '--vocabulary', 'farming', '--method', 'kea');
  expect(trained).toMatchObject({
    code: 0,
    out: '',
    err: expect.stringMatching(/Walking[^]*F1@5 on 4 held-out/),
  });

  const file = join(folder, 'm.hwmodel');
  await run('models', 'export', 'm', '--output', file);
  await run('models', 'delete', 'm');
  await run(
    'vocabulary',
    'import',
    write('next.ttl', FARMING_TURTLE.replace('"Fens"', '"Fenland"')),
    '--name=farming',
  );
  await run('models', 'import', file, '--name', 'copy');
  expect(lines((await run('models', 'list', '--format', 'jsonl')).out)).toMatchObject([
    { name: 'copy', method: 'kea', documents: 20, changes: '1 concept relabelled' },
  ]);
  const indexed = await run('index', 'farms', '--model', 'copy', '--format', 'jsonl');
  expect(lines(indexed.out)).toHaveLength(20);
  expect(indexed).toMatchObject({ code: 0, err: expect.stringContaining('1 concept relabelled') });

  const before = readFileSync(project);
  const borrowing = ['index', jsonLines(records), '--model', 'copy', '--format', 'jsonl', '--from'];
  expect(await headword(...borrowing, project)).toMatchObject({ code: 0, out: indexed.out });
  expect(readFileSync(project).equals(before)).toBe(true);
  expect(await headword(...borrowing, vocabulary)).toMatchObject({
    code: 1,
    err: expect.stringContaining('is not a Headword project'),
  });
});
