import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { BUILT, SAMPLE, scratchFolder } from '../support/scratch';
import { where, withWorkbench } from '../workbench/support';
import { commandIn, lines } from './headword';

const { folder, jsonLines, newProject } = scratchFolder();
const headword = commandIn(folder);
const project = newProject();
const exported = (...args: string[]) => headword('export', 'notes', '--project', project, ...args);

const RECORDS = [
  {
    id: 'a',
    title: '=1+1',
    text: 'Tides, "springs"\nand neaps.',
    date: '2019-03',
    language: 'en',
    keywords: ['tide', 'moon, full'],
    subjects: ['http://example.org/sea'],
    fields: { shelf: 'B2', authors: ['Ames, A.', 'Bly, B.'] },
  },
  {
    id: 'b',
    title: '<script>alert(1)</script>',
    text: 'La forêt gelée.',
    date: null,
    language: 'fr',
    keywords: [],
    subjects: [],
    fields: { constructor: 'Eiffel', Shelf: 'C1' },
  },
];

beforeAll(async () => {
  await headword('import', jsonLines(RECORDS), '--project', project, '--corpus', 'notes');
});

test('JSON Lines holds every part of each document, and imports again as the same corpus', async () => {
  const { code, out } = await exported('--format', 'jsonl');
  expect([code, lines(out)]).toEqual([0, RECORDS]);
  const file = join(folder, 'out.jsonl');
  await exported('--output', file);
  expect(readFileSync(file, 'utf8')).toBe(out);
  const again = await headword('import', file, '--project', project, '--corpus', 'notes');
  expect([again.code, again.err]).toEqual([0, 'Added 0 documents to “notes”; it already had 2.\n']);
});

test('CSV has a column for each field, and no formula', async () => {
  const { out } = await exported('--format', 'csv');
  const { data } = Papa.parse(out, { skipEmptyLines: true });
  expect(data).toEqual([
    ['id', 'title', 'text', 'date', 'language', 'keywords', 'subjects', 'shelf', 'authors', 'constructor'],
    [
      'a',
      "'=1+1",
      RECORDS[0].text,
      '2019-03',
      'en',
      'tide; moon, full',
      RECORDS[0].subjects[0],
      'B2',
      'Ames, A.; Bly, B.',
      '',
    ],
    ['b', RECORDS[1].title, RECORDS[1].text, '', 'fr', '', '', 'C1', '', 'Eiffel'],
  ]);
});

test.each(['csv', 'xlsx'])('a .%s file imports again with the same text', async (extension) => {
  const file = join(folder, `out.${extension}`);
  await exported('--output', file);
  const [first] = lines((await headword('export', file, '--format', 'jsonl')).out);
  expect(first).toEqual(RECORDS[0]);
});

test('a search or a saved filter narrows an export, a target and a context', async () => {
  await withWorkbench(project, async (workbench) => {
    await workbench.call('filters.save', { corpus: 'notes', name: 'Sea', search: 'tide' });
    await workbench.call('filters.save', { corpus: 'notes', name: 'French', where: where('language', 'fr') });
  });
  const { out } = await exported('--filter', 'french', '--search', 'tide OR foret', '--format', 'jsonl');
  expect(lines(out)).toEqual([RECORDS[1]]);
  expect(await exported('--filter', 'Land')).toMatchObject({
    code: 1,
    err: expect.stringContaining('It has “French” and “Sea”.'),
  });
  expect((await exported('--filter', 'Sea', '--search', 'neap')).code).toBe(2);
  const { err } = await headword(
    'select',
    'notes',
    '--project',
    project,
    '--search',
    'neap',
    '--context-filter',
    'Sea',
  );
  expect(err).toContain('every document that matches search=tide is in the target');
});

test('a table is the default, and --where narrows it', async () => {
  expect((await exported('--where', 'year=2019')).out).toBe(
    'id  date     language  title\na   2019-03  en        =1+1\n',
  );
  expect(await exported('--where', 'year=1900')).toEqual({
    code: 0,
    out: '',
    err: 'note: No document matches.\n',
  });
  expect((await exported('--output', 'out.pdf')).code).toBe(2);
});

test('a workbook says what it had to cut short', async () => {
  const long = jsonLines([{ id: 'long', text: 'The tide rose. '.repeat(3000), language: 'en' }]);
  const { code, err } = await headword('export', long, '--output', join(folder, 'long.xlsx'));
  expect([code, err]).toEqual([0, expect.stringContaining('1 document had to be cut short')]);
});

test('a closed pipe is no error', async () => {
  const child = spawn(process.execPath, [join(BUILT, 'index.js'), 'export', SAMPLE, '--format', 'jsonl']);
  let err = '';
  child.stderr.on('data', (piece) => (err += piece));
  child.stdout.once('data', () => child.stdout.destroy());
  expect([(await once(child, 'close'))[0], err]).toEqual([0, '']);
});
