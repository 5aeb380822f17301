import { expect, test } from 'vitest';
import { FARMING_TURTLE, farmingRecords } from '../support/indexing-data';
import { scratchFolder } from '../support/scratch';
import { commandIn, lines } from './headword';

const { folder, write, jsonLines } = scratchFolder();
const headword = commandIn(folder);
const records = farmingRecords(20);
const source = [jsonLines(records), '--vocabulary', write('farming.ttl', FARMING_TURTLE)];

test('evaluate scores methods on a file, with no project', async () => {
  const methods = ['--method', 'labels', '--method', 'kea'];
  const { code, out, err } = await headword(
    'evaluate',
    ...source,
    ...methods,
    '--folds',
    '2',
    '--format',
    'jsonl',
  );
  expect(code).toBe(0);
  expect(err).toContain('note: With only 20 documents');
  expect(lines(out)).toMatchObject([
    { method: 'labels', tested: 'untrained', documents: 20, k: 10, recall: 0.5 },
    { method: 'kea', tested: 'cross-validated' },
  ]);
});

test('evaluate --against measures consistency with another file', async () => {
  const other = jsonLines(records.map((record) => ({ ...record, subjects: record.subjects.slice(1) })));
  const { out } = await headword('evaluate', ...source, '--against', other);
  expect(out).toMatch(/20 +0\.667 \(0\.667 to 0\.667\) +0\.500/);
});

test('evaluate refuses an unknown method before it reads anything', async () => {
  expect(
    await headword('evaluate', 'missing.jsonl', '--vocabulary', 'missing.ttl', '--method', 'magic'),
  ).toMatchObject({
    code: 2,
    err: expect.stringContaining('no method “magic”'),
  });
});
