import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { FARMING_TURTLE, farmingRecords, uriOf } from '../support/indexing-data';
import { scratchFolder } from '../support/scratch';
import { commandIn } from './headword';

const { folder, write, jsonLines, newProject } = scratchFolder();
const headword = commandIn(folder);
const project = `--project=${newProject()}`;
const vocabulary = write('farming.ttl', FARMING_TURTLE);
const output = (name: string) => `--output=${join(folder, name)}`;
const written = (name: string) => readFileSync(join(folder, name), 'utf8');
const NEW = { id: 'new', title: 'Notes on honey', text: 'Honey from the hives. The honey was dark.' };

beforeAll(async () => {
  await headword('import', jsonLines([...farmingRecords(40), NEW]), project, '--corpus=farms');
  await headword('vocabulary', 'import', vocabulary, project, '--name=Farming');
  await headword('train', 'farms', project, '--vocabulary=Farming', '--model=bees', '--method=maui');
});

test('files need no project, and a record that does not fit is named and fails the command', async () => {
  const records = jsonLines([NEW, { id: 'long', title: 'honey '.repeat(2_000) }]);
  const options = ['--suggest', '--threshold=0', '--source-code=farm', output('a.mrc')];
  const { code, out, err } = await headword('export', records, `--vocabulary=${vocabulary}`, ...options);
  expect([code, out]).toEqual([1, '']);
  expect(err).toMatch(/error: .*9,999 bytes.*“long”.*\nExported 1 document, with 1 new subject/);
  expect(written('a.mrc')).toContain(`\x1faHoney\x1f2farm\x1f0${uriOf('Honey')}\x1e`);
});

test('a model’s suggestions go out as unreviewed', async () => {
  const options = ['--where=id=new', '--model=bees', '--threshold=0', '-k1', output('a.jsonl')];
  expect((await headword('export', 'farms', project, ...options)).code).toBe(0);
  expect(JSON.parse(written('a.jsonl'))).toMatchObject({
    label: 'Honey',
    state: 'suggested',
    suggested_by: 'model bees',
  });
});

test('--as writes a folder, and a note says why nothing is new', async () => {
  const options = ['--vocabulary=Farming', '--as=annif', output('annif')];
  expect((await headword('export', 'farms', project, ...options)).err).toContain('give --model or --suggest');
  expect(readdirSync(join(folder, 'annif'))).toHaveLength(82);
  expect(written('annif/farm-1-1.tsv')).toContain(`<${uriOf('Wetlands')}>\tWetlands\n`);
});

test.concurrent.each([
  [[output('no.mrc')], 'give --vocabulary or --model'],
  [['--suggest'], '--suggest is for subjects'],
  [['--vocabulary=Farming'], 'Name it with --output'],
  [['--vocabulary=Farming', output('no.doc')], 'name the format with --as'],
  [['--model=bees', '--threshold=30', output('no.mrc')], 'from 0 to 1'],
])('wrong call %# says what to change', async (options, cause) => {
  const { code, err } = await headword('export', 'farms', project, ...options);
  expect([code, err]).toEqual([2, expect.stringContaining(cause)]);
  expect(existsSync(join(folder, 'no.mrc'))).toBe(false);
});
