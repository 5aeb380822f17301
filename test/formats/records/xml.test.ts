import { expect, it } from 'vitest';
import { folderOf, read, readAll } from '../support';
import { SAMPLES } from './samples';

const dc = (elements: string) =>
  `<oai_dc:dc xmlns:dc="http://purl.org/dc/elements/1.1/">${elements}</oai_dc:dc>`;
const harvest = (...records: string[]) =>
  `<OAI-PMH><ListRecords>${records.join('\n')}</ListRecords></OAI-PMH>`;
const DELETED = '<record><header status="deleted"><identifier>gone</identifier></header></record>';

it('takes one language and the date of issue from Dublin Core, and skips deleted records', async () => {
  const metadata = dc(`<dc:title xml:lang="en">Peat</dc:title><dc:title xml:lang="fr-CA">La tourbe</dc:title>
    <dc:description xml:lang="en">A fuel.</dc:description><dc:description xml:lang="fr"><![CDATA[Un </record> combustible.]]></dc:description>
    <dc:language>fre</dc:language><dc:date>2021-05-04T10:00:00Z</dc:date><dc:date>2019-03</dc:date>
    <dc:creator>A</dc:creator><dc:creator>B</dc:creator><dc:identifier>https://doi.org/10.1000/peat</dc:identifier>`);
  const record = `<record><header><identifier>oai:x:1</identifier></header><metadata>${metadata}</metadata></record>`;
  const { records, problems } = await read('a.xml', harvest(DELETED, '<!-- <record> -->', record));
  expect(records).toMatchObject([
    {
      id: 'oai:x:1',
      title: 'La tourbe',
      text: 'Un </record> combustible.',
      date: '2019-03',
      fields: { Authors: ['A', 'B'], DOI: '10.1000/peat', 'Other titles': ['Peat'] },
    },
  ]);
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('deleted') }]);
});

it('reads MARC inside a harvest', async () => {
  const [marc] = /<m:record>.*?<\/m:record>/s.exec(String(SAMPLES['marc.xml'])) ?? [];
  const { ids, errors } = await read(
    'a.xml',
    harvest(`<record><header/><metadata>${marc}</metadata></record>`, DELETED),
  );
  expect([ids, errors]).toEqual([['a1'], []]);
});

it('reads the encoding that the file declares', async () => {
  const xml = `<?xml version="1.0" encoding="ISO-8859-1"?>${dc('<dc:title>Forêts</dc:title>')}`;
  expect((await read('a.xml', Buffer.from(xml, 'latin1'))).records[0].title).toBe('Forêts');
});

it('expands entities within a bound, and fetches none', async () => {
  const doubling = Array.from({ length: 12 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(9)}">`).join(
    '',
  );
  const doctype = `<!DOCTYPE all [<!ENTITY e0 "Peat"><!ENTITY far SYSTEM "notes.txt">${doubling}]>`;
  const records = ['e0', 'far', 'e12'].map((name) => dc(`<dc:title>&${name};</dc:title>`)).join('');
  const result = await read(
    'a.xml',
    `${doctype}<all>${records}${dc('<dc:title>Oak &amp; ash</dc:title>')}</all>`,
  );
  expect(result.records.map(({ title }) => title)).toEqual(['Peat', 'Oak & ash']);
  expect(result.errors.map(({ message }) => message).join()).toMatch(/never fetched.*limit/);
});

it('reports a file that ends between two records', async () => {
  const { ids, errors } = await read('a.xml', String(SAMPLES['marc.xml']).replace('</m:collection>', ''));
  expect(ids).toHaveLength(3);
  expect(errors[0].message).toContain('cut short');
});

it('passes over other XML in a folder', async () => {
  const { problems } = await readAll([folderOf({ 'a.txt': 'Peat.', 'sitemap.xml': '<urlset/>' })]);
  expect(problems).toMatchObject([{ severity: 'warning', cause: 'other-type' }]);
});
