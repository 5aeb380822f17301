import fc from 'fast-check';
import { expect, it } from 'vitest';
import { jsonl, read, SEEDED } from '../support';

const [peat, oak] = [
  { title: 'Peat', text: 'A fuel.' },
  { title: 'Oak', text: 'A tree.' },
];

it.each([
  ['an array', [peat, oak], ['Peat', 'Oak']],
  ['one object', peat, ['Peat']],
  ['one object with titled references', { references: [oak], ...peat }, ['Peat']],
  ['a wrapper with a title of its own', { title: 'Export', items: [peat, oak] }, ['Peat', 'Oak']],
  ['a nested wrapper', { facets: [{ n: 1 }], response: { docs: [peat, oak] } }, ['Peat', 'Oak']],
  ['a wrapper under any key', { count: 2, theses: [peat, oak] }, ['Peat', 'Oak']],
  ['one wrapped record', { status: 'ok', message: { ...peat, reference: [oak] } }, ['Peat']],
  ['an object of records by id', { a: peat, b: oak }, ['Peat', 'Oak']],
])('reads %s', async (_, value, titles) => {
  for (const indent of [0, 2]) {
    const { records, problems } = await read('a.json', JSON.stringify(value, null, indent));
    expect([records.map(({ title }) => title), problems]).toEqual([titles, []]);
  }
});

it('does not take the references of an untitled record for the records of the file', async () => {
  const keyed = { a: { cites: [{ title: 'Bog' }] }, b: peat, c: oak };
  const { records } = await read('a.json', JSON.stringify(keyed));
  expect(records.map(({ title }) => title).filter(Boolean)).toEqual(['Peat', 'Oak']);
});

it('reads JSON Lines that is named .json', async () => {
  expect((await read('a.json', jsonl(peat, oak))).ids).toEqual(['a#1', 'a#2']);
});

it('reads the forms of CSL, Annif, Crossref and OpenAlex', async () => {
  const records = [
    {
      id: 'csl',
      title: 'Peat',
      abstract: 'A fuel.',
      issued: {
        'date-parts': [
          ['2019', 3],
          [2019, 5],
        ],
      },
      accessed: { 'date-parts': [[2026]] },
      author: [{ family: 'Ek', given: 'A.' }, { literal: 'The council' }],
    },
    {
      document_id: 'annif',
      text: 'A tree.',
      metadata: { title: 'Oak' },
      subjects: [{ uri: 'http://example.org/1', label: 'oak' }],
    },
    { DOI: '10.1000/ice', title: ['Ice'], abstract: '<jats:p>Cold.</jats:p><jats:p>Hard.</jats:p>' },
    {
      id: 'W1',
      display_name: 'Ash',
      doi: 'https://doi.org/10.1000/ash',
      abstract_inverted_index: { ash: [0, 2], to: [1] },
    },
  ];
  expect((await read('a.json', JSON.stringify(records))).records).toMatchObject([
    { id: 'csl', text: 'A fuel.', date: '2019-03', fields: { author: ['Ek, A.', 'The council'] } },
    { id: 'annif', title: 'Oak', subjects: ['http://example.org/1'] },
    { title: 'Ice', text: 'Cold.\n\nHard.' },
    { title: 'Ash', text: 'ash to ash', fields: { DOI: '10.1000/ash' } },
  ]);
});

it.each([
  ['[]', /no records/],
  ['[1, "two"]', /Not a record/],
  ['Service unavailable', /not JSON/],
  ['{"name": "settings"}', /No title or text key/],
  ['{"title": {"0": "Peat", "1": "Oak"}}', /No title or text key/],
  ['['.repeat(200_000), /limit of 64 levels/],
])('names what is wrong with file %#', async (text, message) => {
  const { records, errors } = await read('a.json', text);
  expect(records).toEqual([]);
  expect(errors[0].message).toMatch(message);
});

it('finds each record, whatever its strings hold', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}[]",:\\\n a') }).map((inner) => `a${inner}a`);
  const property = fc.asyncProperty(fc.array(text, { minLength: 1 }), fc.nat(2), async (texts, indent) => {
    const data = texts.map((text) => ({ text, more: [{ text }] }));
    const { records } = await read('a.json', JSON.stringify({ note: texts[0], data }, null, indent));
    expect(records.map(({ text }) => text)).toEqual(texts);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 60 });
});
