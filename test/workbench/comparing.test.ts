import { describe, expect, it } from 'vitest';
import type { Fingerprints } from '../../src/contract/comparing';
import { SAMPLE } from '../support/scratch';
import { where } from './support';
import { concept, growthProject } from './vocabulary/growth/support';

const project = growthProject();
const { call } = project;

const RECORDS = [
  { authors: ['Müller, A.'], text: 'Raised bogs hold peat. A raised bog is a bog. The mire is wet.' },
  { authors: ['Müller, A.', 'Second, B.'], text: 'The bus stops near the bog.' },
  { authors: ['Second, B.'], text: 'A bus passed a tram. The next bus was late.' },
  { authors: ['Third, C.'], text: 'Nothing of note.' },
];
const CONCEPTS = [
  concept('Land'),
  concept('Bogs', 'skos:altLabel "Mires"@en ; skos:broader <x:Land>'),
  concept('Raised bogs', 'skos:broader <x:Bogs>'),
  concept('Fuel'),
  concept('Peat', 'skos:broader <x:Land>, <x:Fuel>'),
  concept('Buses', 'skos:broader <x:Trams>'),
  concept('Trams', 'skos:broader <x:Buses>'),
];

async function authors() {
  const [{ corpus }, made] = [await project.corpus(RECORDS), await project.vocabulary(...CONCEPTS)];
  const by = (name: string) => ({ corpus, where: where('authors', name) });
  return {
    ...made,
    corpus,
    basis: { vocabulary: made.vocabulary },
    first: by('Müller, A.'),
    second: by('Second, B.'),
    third: by('Third, C.'),
  };
}
const mentions = ({ terms }: Fingerprints) =>
  Object.fromEntries(terms.map(({ term, usage }) => [term, usage.map((one) => one.mentions).join()]));

describe('a fingerprint over a vocabulary', () => {
  it('weighs each concept by all its labels, and gives words to the longest', async () => {
    const { basis, first } = await authors();
    const { terms, sets, sought, similarity } = await call('fingerprints.make', { basis, sets: [first] });
    expect(terms.map(({ term, usage }) => [term, usage[0]])).toEqual([
      ['Bogs', { mentions: 3, documents: 2, weight: 3 / 7 }],
      ['Raised bogs', { mentions: 2, documents: 1, weight: 2 / 7 }],
      ['Buses', { mentions: 1, documents: 1, weight: 1 / 7 }],
      ['Peat', { mentions: 1, documents: 1, weight: 1 / 7 }],
    ]);
    expect([sets, sought, similarity]).toEqual([[{ documents: 2, withTerms: 2, mentions: 7 }], 7, null]);
  });

  it('rolls up to every top concept, and leaves a cycle as it is', async () => {
    const { basis, first } = await authors();
    const made = await call('fingerprints.make', { basis: { ...basis, topConcepts: true }, sets: [first] });
    expect(mentions(made)).toEqual({ Land: '6', Fuel: '1', Buses: '1' });
  });

  it('sets two side by side, and claims no likeness to a set without terms', async () => {
    const { basis, first, second, third } = await authors();
    const pair = await call('fingerprints.make', { basis, sets: [first, second] });
    expect(mentions(pair)).toEqual({
      Buses: '1,3',
      Bogs: '3,1',
      'Raised bogs': '2,0',
      Trams: '0,1',
      Peat: '1,0',
    });
    expect(pair.similarity).toBeCloseTo(1 / 7 + 1 / 5);
    expect(pair.distinguishing).toEqual([[], []]);
    expect((await call('fingerprints.make', { basis, sets: [first, third] })).similarity).toBeNull();
  });

  it('leads to passages, a document at a time, and to their places', async () => {
    const { basis, first: set } = await authors();
    const about = { basis, set, key: 'x:Bogs' };
    const { total, rows } = await call('fingerprints.passages', { ...about, offset: 0, limit: 9 });
    expect([total, rows.map(({ title, match }) => `${title} ${match}`)]).toEqual([
      3,
      ['0 bog', '1 bog', '0 mire'],
    ]);
    const marks = await call('fingerprints.highlights', { ...about, document: rows[0].document });
    expect(marks.map(({ start, end }) => RECORDS[0].text.slice(start, end))).toEqual(['bog', 'mire']);
  });

  it('follows an edit to the vocabulary', async () => {
    const { basis, third, edit } = await authors();
    expect(mentions(await call('fingerprints.make', { basis, sets: [third] }))).toEqual({});
    await edit({
      type: 'add-label',
      resource: 'x:Fuel',
      label: { role: 'altLabel', text: 'Notes', language: 'en' },
    });
    expect(mentions(await call('fingerprints.make', { basis, sets: [third] }))).toEqual({ Fuel: '1' });
  });

  it('names a language without labels, and a set without documents', async () => {
    const { basis, corpus } = await authors();
    const french = await project.corpus(['Le bus passe.'], 'fr');
    expect((await call('fingerprints.make', { basis, sets: [french] })).notes.join()).toMatch(
      /no labels in French/,
    );
    const nobody = { corpus, where: where('authors', 'Fourth') };
    await expect(call('fingerprints.make', { basis, sets: [nobody] })).rejects.toThrow(
      /no documents in .*Fourth/,
    );
  });

  it('finds an author by any part of the name, with or without accents', async () => {
    const { corpus } = await authors();
    expect(await call('fingerprints.values', { corpus, text: 'a. mull' })).toEqual([
      { field: 'authors', value: 'Müller, A.', documents: 2 },
    ]);
  });
});

describe('on the sample', async () => {
  const { corpus } = await project.corpus(SAMPLE);
  const subject = (name: string) => ({ corpus, where: where('subject', name) });
  const target = subject('Peatlands');
  const save = async (more: object) =>
    (await call('runs.save', { name: 'Run', settings: { target, ...more } })).id;

  it('profiles over a saved run as over its settings, and tells two subjects apart', async () => {
    const settings = { target: { corpus }, k: 60 };
    const sets = [target, subject('Urban transport')];
    const live = await call('fingerprints.make', { basis: { settings }, sets });
    expect(await call('fingerprints.make', { basis: { run: await save(settings) }, sets })).toEqual(live);
    const [peat, transport] = live.distinguishing.map((keys) =>
      keys.map((key) => live.terms.find((one) => one.key === key)!.term),
    );
    expect([peat, transport]).toEqual([
      expect.arrayContaining(['peat']),
      expect.arrayContaining(['public transport']),
    ]);
    expect(live.similarity).toBeLessThan(0.3);
  });

  it('says what entered, left and moved between runs, and which settings differ', async () => {
    const first = await save({ k: 4, pinned: ['peat', 'DOC', 'water table', 'raised bog'] });
    const second = await save({
      k: 5,
      lambda: 0.9,
      pinned: ['water table', 'DOC', 'blanket bog', 'peat', 'rewetting'],
    });
    const { changes, overlap, settings, documents } = await call('runs.compare', { runs: [first, second] });
    expect(
      changes.map(({ term, change, places }) => [term, change, ...places.map((place) => place?.rank)]),
    ).toEqual([
      ['water table', 'rose', 3, 1],
      ['dissolved organic carbon', 'stayed', 2, 2],
      ['blanket bog', 'entered', undefined, 3],
      ['peat', 'fell', 1, 4],
      ['rewetting', 'entered', undefined, 5],
      ['raised bog', 'left', 4, undefined],
    ]);
    expect(overlap).toBe(3 / 6);
    expect(settings).toEqual([
      { name: 'Keywords', values: ['4', '5'] },
      { name: 'λ', values: ['0.99', '0.9'] },
      { name: 'Pinned, in one only', values: ['“raised bog”', '“blanket bog” and “rewetting”'] },
    ]);
    expect(documents).toEqual({
      target: { shared: 38, only: [0, 0] },
      context: { shared: 114, only: [0, 0] },
    });
  });

  it('counts the documents that only one run had', async () => {
    const runs: [number, number] = [
      await save({}),
      await save({ target: subject('Peatlands,Urban transport') }),
    ];
    const { documents } = await call('runs.compare', { runs });
    expect(documents).toEqual({
      target: { shared: 38, only: [0, 38] },
      context: { shared: 76, only: [38, 0] },
    });
  });
});
