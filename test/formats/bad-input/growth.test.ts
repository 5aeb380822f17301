import { expect, it } from 'vitest';
import { folderOf } from '../support';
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
