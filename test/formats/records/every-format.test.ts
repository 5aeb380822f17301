import { describe, expect, it } from 'vitest';
import { chooseFormat } from '../../../src/formats/documents/choose-format';
import type { Source } from '../../../src/formats/documents/format';
import { read } from '../support';
import { SAMPLES, WORKS } from './samples';

const samples = Object.entries(SAMPLES);
const texts = samples.filter((sample): sample is [string, string] => typeof sample[1] === 'string');

async function expectWorks(name: string, content: string | Uint8Array, encoding?: string) {
  const { records, problems } = await read(name, content, encoding);
  expect(problems).toEqual([]);
  expect(
    records.map(({ id, title, text, date, keywords, subjects }) => ({
      id,
      title,
      text,
      year: date,
      keywords: [...keywords, ...subjects],
    })),
  ).toEqual(WORKS);
}

it.each(samples)('%s gives the same works as every other format', (name, content) =>
  expectWorks(name, content),
);

it.each(texts)('%s gives them with other line endings and encodings, and as .txt', async (name, text) => {
  await expectWorks(name.toUpperCase(), `\n\n${text.replaceAll('\n', '\r\n')}\r\n`);
  await expectWorks(name, `\ufeff${text.replaceAll('\n', '\r')}`);
  await expectWorks(name, Buffer.from(`\ufeff${text}`, 'utf16le'));
  await expectWorks(name, Buffer.from(text, 'latin1'), 'windows-1252');
  await expectWorks(name.replace(/ris|nbib|bib|mrk/, 'txt'), text);
});

it.each(texts)('%s can be joined to another export', async (name, text) => {
  const { records, errors } = await read(
    name,
    `\ufeff${text}\n\ufeff${text.replace(/\b(a1|b2|c3)\b/g, '$1x')}`,
  );
  expect(errors).toEqual([]);
  expect(records.map(({ id }) => id)).toEqual(['a1', 'b2', 'c3', 'a1x', 'b2x', 'c3x']);
});

// PubMed's and MarcEdit's records have no closing mark, so nothing shows that they were cut.
it.each(samples.filter(([name]) => !/nbib|mrk|xlsx|tabbed/.test(name)))(
  '%s keeps its whole records when it is cut short, and says so',
  async (name, content) => {
    const bytes = Buffer.from(content);
    const { ids, errors } = await read(name, bytes.subarray(0, bytes.indexOf('the harbour')));
    expect(ids).toEqual(['a1', 'b2']);
    expect(errors).toMatchObject([{ message: expect.stringContaining('cut short') }]);
  },
);

it.each([
  ['a.json', '"A levy of $5 on peat."', '"A levy of'],
  ['a.json', '"year": "2004",', '"year": {"a": 2004,'],
  ['a.bib', '{land tax}', '{land tax'],
  ['marc.xml', 'A levy', 'A & levy'],
  ['marc.xml', 'land tax</m:subfield></m:datafield>\n</m:record>', ''],
  ['dc.xml', 'A levy', 'A <b> levy'],
  ['dc.xml', 'land tax</dc:subject>\n</oai_dc:dc></metadata></record>', ''],
  ['a.mrc', 'A levy', 'A\x1elevy'],
])('%s loses only the record in which %j became %j', async (name, from, to) => {
  const { ids, errors } = await read(name, SAMPLES[name].toString().replace(from, to));
  expect(ids).toEqual(['a1', 'c3']);
  expect(errors).toMatchObject([{ line: expect.any(Number) }]);
});

describe.each(samples)('%s', (name, content) => {
  const bytes = Buffer.from(content);
  const sourceOf = (data: Uint8Array, size: number): Source => ({
    extension: name.split('.')[1],
    async *bytes() {
      for (let at = 0; at < data.length; at += size) yield data.subarray(at, at + size);
    },
  });
  async function entriesOf(data: Uint8Array, size = data.length) {
    const format = await chooseFormat(sourceOf(bytes, bytes.length));
    return (await Array.fromAsync(format.read(sourceOf(data, size)))).flat();
  }

  it('is read alike wherever its chunks end', async () => {
    const whole = await entriesOf(bytes);
    for (const size of [1, 7, 150]) expect(await entriesOf(bytes, size)).toEqual(whole);
  });
});
