import { expect, it } from 'vitest';
import { readVocabulary } from '../../../src/formats/vocabulary/read-vocabulary';
import { fileOf, read } from '../support';
import { READING } from '../vocabulary/rdf-support';

async function vocabularyOf(name: string, content: string) {
  const { graph, warnings } = await readVocabulary(
    fileOf(name, content),
    { ...READING, language: 'en' },
    () => {},
  );
  return { triples: [...graph.triples()].map(String).sort(), warnings };
}

const ANNIF = '<http://e.org/a>\tBogs\t1\n<http://e.org/b>\tFens\n';

it.each([
  ['commas between Annif’s columns', 'a.tsv', ANNIF.replaceAll('\t', ','), ANNIF],
  ['semicolons between Annif’s columns', 'a.csv', ANNIF.replaceAll('\t', ';'), ANNIF],
  ['full-width brackets in a heading', 'a.csv', 'ID,Term（fr）\n1,Tourbe\n', 'ID,Term (fr)\n1,Tourbe\n'],
  ['a NUL in a note', 'a.txt', 'Bogs\n  SN Acid\0wet\n', 'Bogs\n  SN Acid wet\n'],
])('reads a vocabulary with %s as the clean one', async (_, name, saved, clean) => {
  expect(await vocabularyOf(name, saved)).toEqual(await vocabularyOf(name, clean));
});

it('leaves a formula’s error out of Annif’s columns, and says so', async () => {
  expect(await vocabularyOf('a.tsv', ANNIF.replace('Fens', 'Fens\t#N/A'))).toEqual({
    triples: (await vocabularyOf('a.tsv', ANNIF)).triples,
    warnings: [expect.stringContaining('"#N/A" (line 2)')],
  });
});

it('reads Python’s NaN as a missing value, but not within a text', async () => {
  const { records, errors } = await read(
    'a.jsonl',
    '{"title": NaN, "text": "A \\"NaN\\" is NaN", "year": NaN}',
  );
  expect(errors).toEqual([]);
  expect(records).toMatchObject([{ title: '', text: 'A "NaN" is NaN', date: null }]);
});

it('warns of a BibTeX entry behind other text, but not of one in a comment', async () => {
  const entry = (key: string) => `@book{${key}, abstract = {Peat}}\n`;
  const problemsOf = async (file: string) => (await read('a.bib', file)).problems;
  const warned = [{ message: expect.stringContaining('other text before its @') }];
  expect(await problemsOf(`1. ${entry('a')}${entry('b')}`)).toMatchObject(warned);
  expect(await problemsOf(`${entry('a')}2. ${entry('b')}`)).toMatchObject(warned);
  expect(await problemsOf(`% ${entry('a')}${entry('b')}% ${entry('c')}`)).toEqual([]);
});
