import { expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '../../../src/core/limits';
import { folderOf } from '../support';
import { read as readPlain, write } from '../vocabulary/plain/support';
import { attempt, READERS } from './readers';

const times = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join('');
const dublinCore = (body: string) =>
  `<dc xmlns="http://purl.org/dc/elements/1.1/"><title>Peat</title>${body}</dc>`;
const read = (name: string, file: string) =>
  attempt(
    READERS.find((reader) => reader.name === name)!,
    Buffer.from(file),
    folderOf({}),
  );

// Each is within the limits. Work that grew with the square of its size would pass the tests' time-out.
it.each<[what: string, reader: string, make: () => string, count: number]>([
  [
    'many columns and short rows',
    'documents in a.csv',
    () => `title${times(16_000, (i) => `,c${i}`)}\n${'Peat\n'.repeat(50_000)}`,
    50_000,
  ],
  ['a huge name of an element', 'documents in dc.xml', () => dublinCore(`<${'a'.repeat(1e6)}/>`), 1],
  ['a huge gap between fields', 'documents in a.bib', () => `@book{a,${' '.repeat(19e6)}title = {Peat}}`, 1],
  [
    'many lists in one record',
    'documents in a.json',
    () => `{"a": {"title": "Peat"${times(4_000, (i) => `,"k${i}": [{"title": "Bog"}]`)}}}`,
    1,
  ],
  [
    'one term on every row',
    'a vocabulary in rows.csv',
    () => `Term,Synonyms,Collection,Scheme\n${times(20_000, (i) => `Peat,p${i},c${i},s${i}\n`)}`,
    1,
  ],
  [
    'one term under many others',
    'a vocabulary in outline.txt',
    () => times(20_000, (i) => `t${i}\n\tOther\n`),
    20_001,
  ],
  [
    'many terms that lead to one',
    'a vocabulary in tagged.txt',
    () => `Peat\n\n${times(20_000, (i) => `t${i}\n  USE Peat\n\n`)}`,
    1,
  ],
  ['a huge word', 'a vocabulary in tagged.txt', () => `Peat\n  SN ${'ж'.repeat(12e6)}`, 1],
])('reads %s (%s)', async (_, name, make, count) => {
  expect(await read(name, make())).toEqual({ count });
});

it.each(
  [
    [
      'a vocabulary in levels.csv',
      `Level 1${times(4_000, (i) => `,Level ${i + 2}`)}\n${'Peat\n'.repeat(100_000)}`,
    ],
    ['committee.csv', `ID,Term${',c'.repeat(16_000)}\n${'h00aa11-0123456789abcd\n'.repeat(100_000)}`],
  ].map(([name, file]) => ({ name, file })),
)('counts the cells that short rows lack ($name)', async ({ name, file }) => {
  expect((await read(name, file)).refusal).toContain('the limit of 30 million cells');
});

it.each([
  ['documents in dc.xml', dublinCore('')],
  ['a vocabulary in a.rdf', '<?xml version="1.0"?><title>'],
])('does not repeat a huge name in a message (%s)', async (name, file) => {
  const { refusal } = await read(
    name,
    file.replace('<title>', `<${'a'.repeat(1e5)}:b ${`${'c'.repeat(1e5)}="" `.repeat(2)}>`),
  );
  expect(refusal).toMatch(/^.{1,100}well.formed.{1,200}$/);
});

// A file that passed these would take minutes to make and to read, so the limit is lowered to below its sample.
it.each([
  ['zipMembers', 'documents in a.zip', 'files'],
  ['graphTerms', 'a vocabulary in a.ttl', 'different IRIs and values'],
  ['graphLength', 'a vocabulary in a.rdf', 'characters'],
  ['heldLength', 'a vocabulary in a.jsonld', 'characters'],
  ['heldLength', 'a vocabulary in rows.csv', 'characters'],
  ['heldLength', 'list.txt', 'characters'],
  ['heldLines', 'frequencies.csv', 'lines'],
] as const)('keeps to %s (%s)', async (limit, name, unit) => {
  const usual = LIMITS[limit];
  onTestFinished(() => void Object.assign(LIMITS, { [limit]: usual }));
  Object.assign(LIMITS, { [limit]: 2 });
  const reader = READERS.find((reader) => reader.name === name)!;
  expect((await attempt(reader, reader.sample, folderOf({}))).refusal).toContain(`the limit of 2 ${unit}`);
});

it('reads a hierarchy of any depth, but does not indent one past the limit', async () => {
  const { graph, thesaurus, uri } = await readPlain(
    'csv',
    `Term,Broader\nt0\n${times(12_000, (i) => `t${i + 1},t${i}\n`)}`,
  );
  expect(thesaurus.broader(uri('t12000'))).toEqual([uri('t11999')]);
  for (const format of ['outline', 'levels'])
    await expect(write(format, graph)).rejects.toThrow('the limit of 200 levels');
});
