import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import type { MarcField } from '../../../src/formats/records/marc/marc-record';
import { readOriginal } from '../../../src/formats/records/marc/read-original';
import { binaryMarc, SAMPLES, type Fields } from '../../formats/records/samples';
import { readAll } from '../../formats/support';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { concepts, openDesk, uri } from './desk';

const { write, jsonLines, workbench, addVocabulary, load } = openDesk();
let woods: number;
beforeAll(async () => {
  woods = await addVocabulary(
    concepts({ forest: 'Forêts', bog: 'Bogs & <fens>', peat: 'Peat', oak: 'Oaks' }),
  );
});

const book = (id: string, ...more: Fields): Fields => [['001', id], ['245', '10‡aA walk.'], ...more];
const loadBooks = (books: Fields[], vocabulary = woods) =>
  load(write('books.mrc', Buffer.concat(books.map((fields) => binaryMarc(fields)))), vocabulary);

const asText = ({ tag, text, indicators, subfields }: MarcField) =>
  `${tag} ${text}${[indicators, ...subfields.map((each) => each.join(''))].join('‡')}`;

async function recordsIn(path: string) {
  const { items, errors } = await readAll([path]);
  expect(errors).toEqual([]);
  return items
    .flatMap((item) => ('record' in item ? [readOriginal(item.origin.original!, () => {})] : []))
    .map(({ leader, fields }) => ({ leader, fields: fields.map(asText) }));
}
const fieldsIn = async ({ path }: { path: string }, tags = /./) =>
  (await recordsIn(path))[0].fields.filter((field) => tags.test(field.slice(0, 3)));

it('adds Forêts with every length right in bytes', async () => {
  const books = await loadBooks([book('1', ['700', '1 ‡aÅberg, É.'])]);
  books.decide(0, [uri('forest')]);
  const expected = book(
    '1',
    ['650', ` 7‡81\\p‡aForêts‡2local‡0${uri('forest')}`],
    ['700', '1 ‡aÅberg, É.'],
    ['883', '1 ‡81\\p‡aHeadword 0.1, model woods‡c0.82‡d20260115'],
  );
  expect((await books.exported('marc')).bytes).toEqual(binaryMarc(expected));
});

it.each([
  ['UTF-8 under a leader that says MARC-8', binaryMarc([['245', '10‡aMálaga']], ' '), 'Málaga', undefined],
  ['MARC-8', binaryMarc([['245', '10‡aM\xe2alaga']], ' ', 'latin1'), 'Ma\u0301laga', undefined],
  ['a named encoding', binaryMarc([['245', '10‡aMálaga']], ' ', 'latin1'), 'Málaga', 'windows-1252'],
])('writes %s as UTF-8, and says so in the leader', async (form, bytes, title, encoding) => {
  const books = await load(write('a.mrc', bytes), woods, encoding);
  const { bytes: written, warnings } = await books.exported('marc');
  expect(written).toEqual(binaryMarc([['245', `10‡a${title}`]]));
  expect(warnings).toEqual(form.startsWith('UTF-8') ? [expect.stringMatching(/says MARC-8.*UTF-8/)] : []);
});

it('tells in 883 how each subject was given, under link numbers that the record does not use', async () => {
  const books = await loadBooks([book('1', ['082', '04‡81\\u‡a333'], ['500', '  ‡83.2\\x‡aA note.'])]);
  books.suggest(0, { oak: 0.5, forest: 0.9, peat: 0.9 });
  books.decide(0, [uri('forest')]);
  books.decide(0, [uri('bog')], { verdict: 'added' });
  books.decide(0, [uri('peat')], { verdict: 'rejected' });
  const file = await books.exported('marcxml', { suggestions: { threshold: 0.3, most: 5 } });
  const [subjects, notes] = [await fieldsIn(file, /650/), await fieldsIn(file, /883/)];
  const linkOf = (field: string) => /‡8(.*?)‡/.exec(field)![1];
  expect(subjects.map(linkOf)).toEqual(['2\\p', '4\\p', '5\\p']);
  const noteOn = (subject: string) =>
    notes.find((note) => linkOf(note) === linkOf(subject))!.replace(/‡8.*?‡/, '‡');
  expect(Object.fromEntries(subjects.map((each) => [/‡a(.*?)‡/.exec(each)![1], noteOn(each)]))).toEqual({
    Oaks: '883 0 ‡aHeadword 0.1, model woods‡c0.50‡d20260115',
    Forêts: '883 1 ‡aHeadword 0.1, model woods‡c0.82‡d20260115',
    'Bogs & <fens>': '883 2 ‡aHeadword 0.1‡d20260115',
  });
});

it.each([
  [
    'http://id.loc.gov/authorities/subjects/sh1',
    'Peat--Ireland--History--19th century--Maps',
    ' 0‡81\\p‡aPeat‡zIreland‡xHistory‡y19th century‡vMaps',
  ],
  ['http://id.nlm.nih.gov/mesh/D1', 'Wetlands', ' 2‡81\\p‡aWetlands'],
  ['http://zbw.eu/stw/descriptor/1', 'Supply--demand', ' 7‡81\\p‡aSupply--demand‡2stw'],
])('knows the thesaurus of %s', async (concept, label, expected) => {
  const books = await loadBooks([book('1')], await addVocabulary(concepts({ [concept]: label }, String)));
  books.decide(0, [concept]);
  expect(await fieldsIn(await books.exported('marc'), /650/)).toEqual([`650 ${expected}‡0${concept}`]);
});

it('gives each vocabulary its own source code, as it was set', async () => {
  const birds = await addVocabulary(concepts({ owl: 'Owls' }));
  await workbench.call('subjects.setSourceCode', { vocabulary: birds, code: ' Aves ' });
  const books = await loadBooks([book('1')]);
  books.decide(0, [uri('oak')]);
  books.decide(0, [uri('owl')], {}, birds);
  const file = await books.exported('marc', { vocabularies: [woods, birds] });
  expect((await fieldsIn(file, /650/)).join()).toMatch(/‡aOaks‡2local‡.*‡aOwls‡2aves‡/);
});

it('writes a candidate as a free term in 653', async () => {
  const vocabulary = await addVocabulary(concepts({ oak: 'Oaks' }));
  const { created } = await workbench.call('vocabulary.edit', {
    vocabulary,
    language: 'en',
    edits: [{ type: 'create', name: { text: 'Rewilding', language: 'en' }, status: 'candidate' }],
  });
  const books = await loadBooks([book('1')], vocabulary);
  books.decide(0, created, { verdict: 'added' });
  expect(await fieldsIn(await books.exported('marc'), /6..|883/)).toEqual([
    '653   ‡81\\p‡aRewilding',
    '883 2 ‡81\\p‡aHeadword 0.1‡d20260115',
  ]);
});

it('repeats no heading that the record has, and leaves a rejected one in it with a warning', async () => {
  const fields = book('1', ['650', ' 4‡aOAKS.'], ['650', ` 7‡aTurf‡2local‡0(uri)${uri('peat')}`]);
  const books = await loadBooks([fields]);
  books.decide(0, [uri('oak')]);
  books.decide(0, [uri('peat')], { verdict: 'rejected' });
  const { bytes, added, warnings } = await books.exported('marc');
  expect([bytes, added]).toEqual([binaryMarc(fields), 0]);
  expect(warnings).toEqual([expect.stringMatching(/rejected in review stays.*“Peat”/)]);
});

it('leaves out and names a record that outgrows binary MARC, which MARCXML holds', async () => {
  const notes: Fields = Array.from({ length: 11 }, () => ['500', `  ‡a${'é'.repeat(4_530)}`]);
  const books = await loadBooks([book('long', ...notes), book('short')]);
  expect((await books.survey('marc')).errors).toEqual([]);
  books.decide(0, ['forest', 'oak'].map(uri));
  const binary = await books.exported('marc');
  expect(binary.bytes).toEqual(binaryMarc(book('short')));
  expect(binary.errors).toEqual([expect.stringMatching(/99,999 bytes.*MARCXML.*“long”/)]);
  expect(await fieldsIn(await books.exported('marcxml'), /500|650/)).toHaveLength(13);
});

it('holds a field of 9,999 bytes, and refuses one more', async () => {
  // Two indicators, a subfield's mark and code, and the end of the field are five bytes.
  const titled = (title: string) => load(jsonLines([{ id: 'a', title }]), woods);
  const fits = await (await titled('é'.repeat(4_997))).exported('marc');
  expect(fits.text).toContain('2459999');
  await expect((await titled(`${'é'.repeat(4_997)}s`)).exported('marc')).rejects.toThrow(
    /nothing to export.*field 245.*9,999 bytes/,
  );
});

it.each(['marc', 'marcxml'] as const)('makes a minimal %s record that reads back', async (as) => {
  const record = { id: 'a/1', title: '<b>Peat</b> $a', text: 'Cut & dried.', date: '1987', language: 'en' };
  const subjects = [uri('oak'), 'Walking'];
  const notes = await load(jsonLines([{ ...record, keywords: ['turf\x1f\x1espade'], subjects }]), woods);
  notes.decide(0, [uri('forest')]);
  const file = await notes.exported(as);
  expect(file).toMatchObject({ added: 1, warnings: [expect.stringContaining('minimal record')] });
  expect((await load(file.path, woods)).records).toMatchObject([
    { ...record, keywords: ['turf spade'], subjects: ['Walking', uri('oak'), uri('forest')] },
  ]);
});

it('gives a document with no title its opening words, whole', async () => {
  const notes = await load(
    jsonLines([{ id: '1', text: 'Coppicing '.repeat(7) + 'and pollarding', language: 'en' }]),
    woods,
  );
  expect((await notes.exported('marc')).text).toContain(`[${'Coppicing '.repeat(7)}and ...]`);
});

it('previews the record as it is written, with what is new marked', async () => {
  const books = await loadBooks([book('1')]);
  books.decide(0, [uri('oak')]);
  expect(await books.preview('marc')).toEqual({
    lines: [
      { text: `LDR    ${(await books.exported('marc')).text.slice(0, 24)}` },
      { text: '001    1', isNew: false },
      { text: '245 10 $a A walk.', isNew: false },
      { text: `650 #7 $8 1\\p $a Oaks $2 local $0 ${uri('oak')}`, isNew: true },
      { text: '883 1# $8 1\\p $a Headword 0.1, model woods $c 0.82 $d 20260115', isNew: true },
    ],
  });
});

async function expectRoundTrip(source: string) {
  const decideAll = (books: Awaited<ReturnType<typeof load>>) =>
    books.numbers.forEach((_, at) => books.decide(at, ['forest', 'bog'].map(uri)));
  const originals = await recordsIn(source);
  const books = await load(source, woods);
  decideAll(books);
  for (const as of ['marc', 'marcxml'] as const) {
    const first = await books.exported(as);
    expect([first.added, first.errors]).toEqual([2 * originals.length, []]);
    const isOurs = (field: string) => /‡0https:\/\/example.org\/|^883.*Headword/.test(field);
    expect((await recordsIn(first.path)).map(({ fields }) => fields.filter((each) => !isOurs(each)))).toEqual(
      originals.map(({ fields }) => fields),
    );
    const returned = await load(first.path, woods);
    decideAll(returned);
    const second = await returned.exported(as);
    expect([second.added, second.text]).toEqual([0, first.text]);
  }
}

describe('every original field survives, and a second round adds nothing', () => {
  it.each(['marc.xml', 'a.mrk'])('%s', (name) => expectRoundTrip(write(name, SAMPLES[name] as string)));

  it
    .skipIf(lacksSharedData('records'))
    .each(['marc-books.mrc', 'marc-many-scripts.mrc', 'marc8.mrc', 'marcxml.xml'])('%s', (name) =>
    expectRoundTrip(sharedData(`records/${name}`)),
  );
});

it.skipIf(lacksSharedData('records'))(
  'gives a UTF-8 file with nothing added back byte for byte',
  async () => {
    const source = sharedData('records/marc-many-scripts.mrc');
    const { bytes } = await (await load(source, woods)).exported('marc');
    expect(bytes.equals(readFileSync(source))).toBe(true);
  },
);
