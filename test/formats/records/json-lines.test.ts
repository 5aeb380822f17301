import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { jsonl, read, readAll, SEEDED } from '../support';

it('maps known keys in any case, and keeps the others as text', async () => {
  const own = {
    ID: 7,
    Title: 'Peat',
    Body: 'Bogs.',
    Year: 2019,
    lang: 'en',
    keywords: 'a; b',
    subjects: ['S'],
  };
  const others = {
    n: 1.5,
    open: false,
    tags: [1, 'x'],
    a: { b: { c: 'd' } },
    by: [{ n: 'p' }, { n: 'q' }],
    no: null,
  };
  const { records, problems } = await read('a.jsonl', jsonl({ ...own, ...others }));
  expect(problems).toEqual([]);
  expect(records).toEqual([
    {
      id: '7',
      title: 'Peat',
      text: 'Bogs.',
      date: '2019',
      language: 'en',
      keywords: ['a', 'b'],
      subjects: ['S'],
      fields: { n: '1.5', open: 'false', tags: ['1', 'x'], 'a.b.c': 'd', 'by.n': ['p', 'q'] },
    },
  ]);
});

it("reads Annif's and CSL's forms", async () => {
  const annif = {
    document_id: 'x',
    text: 't',
    metadata: { title: 'T' },
    subjects: [{ uri: 'u:1', label: 'L' }],
  };
  const csl = { id: 'y', abstract: 'A', issued: { 'date-parts': [[2019, 3]] } };
  expect((await read('a.jsonl', jsonl(annif, csl))).records).toMatchObject([
    { id: 'x', title: 'T', subjects: ['u:1'] },
    { id: 'y', text: 'A', date: '2019-03' },
  ]);
});

it('treats __proto__ as a name, and keeps every digit of a long number', async () => {
  const { records } = await read(
    'a.jsonl',
    '{"id":1234567890123456789,"text":"t","__proto__":[1],"constructor":"c"}',
  );
  expect(records[0].id).toBe('1234567890123456789');
  expect(Object.entries(records[0].fields)).toEqual([
    ['__proto__', ['1']],
    ['constructor', 'c'],
  ]);
});

it('keeps a second id or title as a field of another name', async () => {
  const { records } = await read('a.jsonl', jsonl({ _id: 'x', id: 'a', Title: 'U', title: 'T' }));
  expect(records).toMatchObject([{ id: 'a', title: 'T', fields: { _id: 'x', 'Title (2)': 'U' } }]);
});

it('reports broken lines by number, and numbers the rest as if they were whole', async () => {
  const { ids, errors } = await read('a.jsonl', '{"text":"a"}\n\n{"text":\n[1]\n{"x":1}\n{"text":"b"}');
  expect(ids).toEqual(['a#1', 'a#5']);
  expect(errors.map(({ line }) => line)).toEqual([3, 4, 5]);
});

it('keeps empty records with one warning', async () => {
  const { ids, problems } = await read(
    'a.jsonl',
    jsonl({ id: 'a' }, { id: 'b', text: '' }, { id: 'c', text: 'x' }),
  );
  expect(ids).toEqual(['a', 'b', 'c']);
  expect(problems).toMatchObject([
    { severity: 'warning', line: 1, message: expect.stringContaining('2 records') },
  ]);
});

it('lists the keys of a file with no title or text', async () => {
  expect(await read('a.jsonl', jsonl({ id: 'a', prose: 'x' }, { id: 'b', more: 'y' }))).toMatchObject({
    records: [],
    problems: [{ severity: 'error', message: expect.stringContaining('"id", "prose", "more"') }],
  });
});

it.each([
  ['64 levels', `${'['.repeat(70)}${']'.repeat(70)}`],
  ['64 levels', '['.repeat(1_000_000)],
  ['1 million values', `[${'1,'.repeat(1_100_000)}1]`],
  ['1,000 characters', `{"${'k'.repeat(2000)}":1}`],
])('refuses a record past the limit of %s', async (limit, value) => {
  const { ids, errors } = await read('a.jsonl', `{"text":"\\\\","x":${value}}\n{"id":"b","text":"x"}`);
  expect(ids).toEqual(['b']);
  expect(errors).toMatchObject([{ line: 1, message: expect.stringContaining(limit) }]);
});

it('gives up on a file of nothing but broken lines', async () => {
  const { errors } = await read('a.jsonl', 'x\n'.repeat(50_000));
  expect(errors).toHaveLength(10_001);
  expect(errors.at(-1)!.message).toContain('Reading stopped');
});

it('reads back exported records unchanged', async () => {
  const label = fc.stringMatching(/^[a-zé图][a-z ,;"]{0,8}[a-z]$/);
  const record = fc.record({
    id: label,
    title: label,
    text: fc.string({ unit: 'grapheme' }).map((text) => `${text}\n.`),
    date: fc.constantFrom(null, '2019', '2019-03', '2020-02-29'),
    language: fc.constantFrom(null, 'fr'),
    keywords: fc.uniqueArray(label),
    subjects: fc.uniqueArray(label),
    fields: fc.dictionary(
      fc.stringMatching(/^x[a-d]{1,4}$/),
      fc.oneof(label, fc.array(label, { minLength: 1 })),
    ),
  });
  const property = fc.asyncProperty(fc.array(record, { minLength: 1 }), async (records) => {
    expect((await read('a.jsonl', jsonl(...records))).records).toEqual(records);
  });
  await fc.assert(property, SEEDED);
});

describe.skipIf(lacksSharedData('corpora/acl.jsonl.gz'))('a real corpus', () => {
  it('is read whole', async () => {
    const { records, problems } = await readAll([sharedData('corpora/acl.jsonl.gz')]);
    expect(problems).toEqual([]);
    expect(records).toHaveLength(17_746);
    expect(records[0]).toMatchObject({ id: 'J74-2.1', date: '1974', fields: { venue: 'J' } });
  });
});
