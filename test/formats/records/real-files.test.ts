import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { DocumentRecord } from '../../../src/core/record';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { readAll } from '../support';

const readReal = (name: string) => readAll([sharedData(`records/${name}`)]);
const gist = ({ title, text, date, fields }: DocumentRecord) => [fields.DOI, title, text, date?.slice(0, 4)];
const gistOf = async (name: string) => (await readReal(name)).records.map(gist).sort();

describe.skipIf(lacksSharedData('records'))('real exports', () => {
  it('each give the expected count, every record with a title and a year', async () => {
    const rows = readFileSync(sharedData('records/expected.tsv'), 'utf8').trim().split('\n').slice(1);
    const expected = rows.map((row) => row.split('\t')).filter(([name]) => !name.endsWith('.pdf'));
    expect(expected).toHaveLength(14);
    for (const [name, count] of expected) {
      const { records, errors } = await readReal(name);
      expect([name, records.filter(({ title, date }) => title && date).length, errors]).toEqual([
        name,
        Number(count),
        [],
      ]);
    }
  });

  it.each([
    [
      'endnote.ris',
      '889',
      /^Description of a new specimen.*Quarry$/,
      '2024',
      /^A new specimen of Haplocanthosaurus/,
    ],
    ['ieee.csv', 'ieee#1', /^Exascale Computing Trends/, '2013', /^We now have 20 years/],
    ['scopus.ris', 'scopus#1', /^Global latitudinal.*mammals$/, '2024', /^Global climate patterns[^©]*$/],
    [
      'webofscience.ris',
      'WOS:000282053100002',
      /^New Horned.*Endemism$/,
      '2010-09-22',
      /^Background:.*Methodology.*Conclusions/,
    ],
    [
      'wos-tagged.txt',
      'WOS:000220015600001',
      /spillovers in the Boston biotechnology community$/,
      '2004',
      /^We contend that/,
    ],
    ['marc-books.mrc', '11778504', /^The pragmatic programmer : from journeyman to master$/, '2000', /^$/],
    ['marc-many-scripts.mrc', '00282214', /^Fikr-i Ayāz$/, '1998', /^Selected poems/],
    ['marc8.mrc', '2', /^Escape from loneliness$/, '1962', /^$/],
    ['marcxml.xml', '5637241', /^The Great Ray Charles$/, '1957', /^The Ray -- My melancholy baby/],
  ])('%s starts with %s', async (name, id, title, date, text) => {
    const [first] = (await readReal(name)).records;
    expect(first).toMatchObject({
      id,
      date,
      title: expect.stringMatching(title),
      text: expect.stringMatching(text),
    });
  });

  it('of the same records agree on DOIs, titles, abstracts and years', async () => {
    const embase = await gistOf('excel.csv');
    for (const name of ['endnote.ris', 'zotero.ris', 'zotero.csv'])
      expect(await gistOf(name)).toEqual(embase);
    expect(await gistOf('scopus.ris')).toEqual(await gistOf('scopus.csv'));
  });

  it('from Web of Science give the same documents, tagged or tab-separated', async () => {
    const { records } = await readReal('wos-tagged.txt');
    expect(records).toEqual((await readReal('wos-tab-utf16.txt')).records);
    expect(records[0].keywords).toEqual([
      'knowledge networks',
      'economic geography',
      'spillovers',
      'biotechnology',
      'patenting',
    ]);
    expect(records[0].fields).toMatchObject({
      Authors: ['Owen-Smith, J', 'Powell, WW'],
      'Source title': 'ORGANIZATION SCIENCE',
    });
  });

  it('have no id in common, but for the two from Web of Science', async () => {
    const names = readdirSync(sharedData('records')).filter((name) => !/pdf$|^expected/.test(name));
    const { ids } = await readAll(names.map((name) => sharedData(`records/${name}`)));
    expect([ids.length, new Set(ids).size]).toEqual([233, 183]);
  });

  it('keep each binary MARC record, byte for byte', async () => {
    for (const name of ['marc-many-scripts.mrc', 'marc8.mrc']) {
      const originals = (await readReal(name)).items.flatMap((item) =>
        'origin' in item ? (item.origin.original ?? []) : [],
      );
      expect(Buffer.concat(originals).equals(readFileSync(sharedData(`records/${name}`)))).toBe(true);
    }
  });
});
