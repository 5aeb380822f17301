import { describe, expect, it } from 'vitest';
import { decodeMarc8 } from '../../../src/formats/records/marc/marc8';
import { read } from '../support';
import { binaryMarc, type Fields, fixedField, SAMPLES } from './samples';

const titled = (title: string): Fields => [
  ['245', `10‡a${title}`],
  ['520', '  ‡aA guide.'],
];

it('maps a record', async () => {
  const { items } = await read(
    'a.mrc',
    binaryMarc([
      ['001', ' 42 '],
      ['008', fixedField('19uu', 'und')],
      ['024', '7 ‡a10.1000/peat‡2doi'],
      ['041', '0 ‡afre'],
      ['100', '1 ‡aTournier, P.,‡eauthor.'],
      ['245', '14‡aThe bog‡h[microform] :‡ba history.‡nPart 2,‡pPeat /‡cby P. Tournier.'],
      ['264', ' 4‡c©1990'],
      ['264', ' 1‡aOslo :‡bThe press,‡c[1987?]'],
      ['505', '00‡tCutting /‡rA. B. --‡tDrying.'],
      ['520', '  ‡aHow peat was cut.'],
      ['650', ' 0‡aPeat‡zIreland‡xHistory.'],
      ['650', ' 7‡aBogs.‡2fast‡0(OCoLC)fst01'],
      ['650', ' 7‡aInflation‡2stw‡0(uri)http://example.org/1'],
      ['653', '  ‡aturf‡afuel'],
    ]),
  );
  expect(items).toMatchObject([
    {
      record: {
        id: '42',
        title: 'The bog : a history. Part 2, Peat',
        text: 'How peat was cut.\n\nCutting / Drying.',
        date: '1987',
        language: 'fre',
        keywords: ['turf', 'fuel'],
        subjects: ['Peat--Ireland--History', 'Bogs', 'http://example.org/1'],
        fields: { Authors: ['Tournier, P.'], DOI: '10.1000/peat', Publisher: 'The press' },
      },
      origin: { dateSource: 'MARC field 264 $c' },
    },
  ]);
});

it('keeps the text of each MARCXML and MarcEdit record', async () => {
  for (const [name, form] of [
    ['marc.xml', /^<m:record>.*Málaga.*<\/m:record>$/s],
    ['a.mrk', /^=LDR.*Málaga.*oak\n$/s],
  ] as const) {
    const [first] = (await read(name, SAMPLES[name])).items;
    expect('origin' in first && new TextDecoder().decode(first.origin.original)).toMatch(form);
  }
});

describe('characters', () => {
  it.each([
    ['M\xe2alaga \xa1\xe2od\xe2z', 'Málaga Łódź'],
    ['Vi\xf2\xe3et', 'Việt'],
    ['\x1b(NtORF\x1b(B bog', 'Торф bog'],
    ['\x1b)N\xf4\xcf\xd2\xc6\x1b)!E \xe2e', 'Торф é'],
    ['\x1b$1!0! !0!\x1b(B.', '一 一.'],
    ['CO\x1bb2\x1bs \xc7\xc8\xae &#x2019;', 'CO₂ ß€ʼ ’'],
    ['a\xffb', 'a\ufffdb'],
  ])('MARC-8 %j is %s', (bytes, text) => expect(decodeMarc8(bytes).normalize()).toBe(text));

  it.each([
    ['MARC-8', binaryMarc(titled('M\xe2alaga'), ' ', 'latin1'), undefined, []],
    [
      'UTF-8 under a MARC-8 leader',
      binaryMarc(titled('Málaga'), ' '),
      undefined,
      [/says MARC-8, but its text is UTF-8/],
    ],
    ['an encoding that is named', binaryMarc(titled('Málaga'), ' ', 'latin1'), 'windows-1252', []],
    [
      'lengths counted in characters',
      Buffer.from(binaryMarc(titled('Málaga'), 'a', 'latin1').toString('latin1')),
      undefined,
      [/lengths are wrong/],
    ],
  ])('reads %s', async (_, bytes, encoding, warnings) => {
    const { records, problems } = await read('a.mrc', Buffer.concat([bytes, Buffer.from('\r\n')]), encoding);
    expect(records).toMatchObject([{ title: 'Málaga', text: 'A guide.' }]);
    expect(problems).toMatchObject(
      warnings.map((words) => ({ severity: 'warning', message: expect.stringMatching(words) })),
    );
  });

  it.each([' ', 'a'])('asks for the encoding of Latin-1 under leader/09 %j', async (leader09) => {
    const { problems } = await read('a.mrc', binaryMarc(titled('Café society'), leader09, 'latin1'));
    expect(problems).toMatchObject([
      { message: expect.stringContaining('name it (for example windows-1252)') },
    ]);
  });

  it("expands MarcEdit's mnemonics", async () => {
    const { records } = await read(
      'a.mrk',
      '=LDR  00000nam  2200000 a 4500\n=245  10$aM{acute}alaga, {Lstrok}{oacute}dź for {dollar}5\n{lcub}sic{rcub} {unheard}',
    );
    expect(records[0].title).toBe('Málaga, Łódź for $5 {sic} {unheard}');
  });
});

it('reads a record in which a tag is mistyped', async () => {
  const { records } = await read('a.mrc', binaryMarc([['0 2', '  ‡a1'], ...titled('Peat')]));
  expect(records).toMatchObject([{ title: 'Peat' }]);
});

it('names what is not a MARC 21 bibliographic record', async () => {
  const authority = binaryMarc([['150', '  ‡aPeat']]).fill('z', 6, 7);
  const { ids, problems } = await read(
    'a.mrc',
    Buffer.concat([binaryMarc([['200', '1 ‡aTourbe']]), authority, binaryMarc(titled('Peat'))]),
  );
  expect(ids).toEqual(['a#2']);
  expect(problems.map(({ message }) => message).join()).toMatch(/UNIMARC.*authority/);
  expect((await read('a.mrc', SAMPLES['marc.xml'])).errors[0].message).toContain('not binary MARC');
});
