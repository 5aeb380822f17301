import { expect, test } from 'vitest';
import { FARMING_TURTLE, farmingRecords } from '../support/indexing-data';
import { keywordRecords } from '../support/keyphrase-data';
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

const keyworded = jsonLines(keywordRecords(20));

test('evaluate judges keyphrases where there is no vocabulary', async () => {
  const { code, out } = await headword('evaluate', keyworded, '--method', 'tfidf', '--method', 'textrank');
  expect(code).toBe(0);
  expect(out).toMatch(/^tfidf .* needs no training/m);
  expect(out).toContain('IDP 0.667, ODP 0.333, RIO 2.00');
  const errors = await headword('evaluate', keyworded, '--method', 'tfidf', '--errors', '--format', 'jsonl');
  expect(lines(errors.out)).toContainEqual(
    expect.objectContaining({ of: 'missed', kind: 'absent', count: 20 }),
  );
});

test('evaluate --grid tries a method’s options, and says that the best is optimistic', async () => {
  const grid = ['--grid', 'maxWords=1..2', '--option', 'pattern=noun-phrases', '--format', 'jsonl'];
  const { out, err } = await headword('evaluate', keyworded, '--method', 'tfidf', ...grid);
  expect(lines(out)).toHaveLength(3);
  expect(lines(out)[0]).toMatchObject({
    maxWords: 2,
    pattern: 'noun-phrases',
    held_out_f1: expect.any(Number),
  });
  expect(err).toContain('optimistic');
});

test.each([
  [['--method', 'labels'], 'To evaluate subjects, give --vocabulary'],
  [['--grid', 'maxWords=1,2'], '--grid needs exactly one --method'],
])('evaluate refuses %j', async (options, message) => {
  expect(await headword('evaluate', keyworded, ...options)).toMatchObject({
    code: 2,
    err: expect.stringContaining(message),
  });
});
