import { describe, expect, it } from 'vitest';
import { read, write } from './support';

describe('tagged text', () => {
  it.each([
    [
      'indented tags',
      'Bogs\n  SN Acid\n     and wet\n  UF Mires\n  BT Wetlands\n  RT Fens\nFens\nMosses\n  USE Bogs\nWetlands\n  NT Bogs\n     Fens',
    ],
    [
      'flush tags and gaps',
      'Bogs\nSN Acid\nand wet\nUF Mires; Mosses\nRT Fens\n\nFens\n\nWetlands\nNT Bogs, Fens',
    ],
    [
      'no gaps',
      'Bogs\nSN Acid and wet\nUF Mires\nUF Mosses\nBT1 wetlands\nFens\nRT Bogs\nBTG Wetlands\nWetlands',
    ],
    [
      'double spacing',
      'Bogs\n\nsn: Acid and wet\n\nuf: Mires; Mosses\n\nFens\n\nrt: Bogs\n\nWetlands\n\nnt: Bogs; Fens',
    ],
    [
      'tags in words',
      'DESCRIPTOR: Bogs\nScope note: Acid and wet\nUsed for: Mires\nBroader term: Wetlands\nRelated terms: Fens\n\nNON-DESCRIPTOR: Mosses\nUSE: Bogs\n\nDESCRIPTOR: Fens\nBT: Wetlands',
    ],
    [
      'references on one line',
      'Bogs\n  SN Acid and wet\n  BT Wetlands\n\nFens SEE ALSO Bogs\n  BT Wetlands\n\nMires USE Bogs\nMosses, see Bogs',
    ],
    [
      'see and see also',
      'Bogs\n  SCOPE NOTE Acid and wet\n  USE FOR Mires\n  see also Fens\nFens\nMosses\n  see Bogs\nWetlands\n  NARROWER TERMS Bogs; Fens',
    ],
    [
      'French tags',
      'Bogs\n\tNA\tAcid and wet\n\tEP\tMires\n\tTG\tWetlands\n\tTA\tFens\nMosses\n\tEM\tBogs\nWetlands\n\tTS\tFens',
    ],
    [
      'directives',
      '%top All\n%inv NT IN\n# A comment\n\nAll\nNT Wetlands\n\nBogs\nSN Acid and wet\nUF Mires,\n  Mosses\nIN Wetlands\nRT Fens\n\nFens\nIN Wetlands',
    ],
  ])('reads %s', async (_, text) => {
    const { summary, format, thesaurus, uri } = await read('txt', text);
    expect(summary).toEqual([
      'Bogs < Wetlands ~ Fens = Mires = Mosses',
      'Fens < Wetlands ~ Bogs',
      'Wetlands',
    ]);
    expect(format).toBe('Tagged text');
    expect(thesaurus.notes(uri('Bogs'))).toMatchObject([{ type: 'scopeNote', text: 'Acid and wet' }]);
  });

  it('follows a declared encoding and languages, and guesses no encoding', async () => {
    const text = '%baselang PT\n%lang FR\n%desc HAS Tem\n\nPântano\nFR Marécage\nSN[FR] Humide\nHAS juncos';
    const { thesaurus, warnings } = await read('txt', Buffer.from(`%encoding latin1\n${text}`, 'latin1'), {
      language: undefined,
    });
    const [concept] = thesaurus.concepts();
    expect(thesaurus.labels(concept)).toMatchObject([
      { text: 'Pântano', language: 'pt' },
      { text: 'Marécage', language: 'fr' },
    ]);
    expect(thesaurus.notes(concept)).toMatchObject([
      { text: 'Humide', language: 'fr' },
      { text: 'Tem: juncos' },
    ]);
    expect(warnings).toEqual([expect.stringContaining('"HAS"')]);
    await expect(read('txt', Buffer.from(text, 'latin1'))).rejects.toThrow(/Name its encoding/);
  });

  it('reads NT2 and BT2 as a level further, and not as links of the term itself', async () => {
    const { summary } = await read(
      'txt',
      'Wetlands\n  NT1 bogs\n    NT2 Raised bogs\n    SN Wet\n    NT2 Blanket bogs\n  NT1 Fens\n\nBogs\n  BT1 Wetlands\n    BT2 Land',
    );
    expect(summary).toEqual([
      'Blanket bogs < Bogs',
      'Bogs < Wetlands',
      'Fens < Wetlands',
      'Land',
      'Raised bogs < Bogs',
      'Wetlands < Land',
    ]);
  });

  it('takes a term that starts like a tag for a term, and splits a compound USE', async () => {
    const { summary } = await read(
      'txt',
      'Cotton\nNT BT cotton\n\nBT cotton\nRT Pests\n\nPests\n\nBollworms\nUSE Cotton + Pests',
    );
    expect(summary).toEqual([
      'BT cotton < Cotton ~ Pests',
      'Cotton = Bollworms',
      'Pests ~ BT cotton = Bollworms',
    ]);
  });
});

describe('outlines and lists', () => {
  it.each([
    ['txt', 'Wetlands\n\tBogs\n\t\tRaised bogs\n\n\tFens\nLowlands\n\t\tFens'],
    ['txt', '- Wetlands\n  - Bogs\n    - Raised bogs\n  - Fens\n- Lowlands\n  - Fens'],
    ['txt', 'Wetlands\n. Bogs\n. . Raised bogs\n. Fens\nLowlands\n. Fens'],
    ['txt', '1. Wetlands\n   1. Bogs\n      1. Raised bogs\n   2. Fens\n2. Lowlands\n   1. Fens'],
    ['txt', 'Wetlands > Bogs > Raised bogs\nWetlands > Fens\nLowlands\nLowlands > Fens'],
    ['tsv', 'Wetlands\n\tBogs\n\t\tRaised bogs\n\tFens\nLowlands\n\tFens'],
  ])('reads the %s outline %j', async (extension, text) => {
    expect((await read(extension, text)).summary).toEqual([
      'Bogs < Wetlands',
      'Fens < Lowlands < Wetlands',
      'Lowlands',
      'Raised bogs < Bogs',
      'Wetlands',
    ]);
  });

  it.each(['txt', 'csv'])(
    'keeps terms in a %s list that look like headings, tags or cells',
    async (extension) => {
      const terms = [
        'Art',
        'BT cotton',
        'Education, Higher',
        'English',
        'Fens',
        'Name',
        'Peat',
        'Subject',
        'Term',
        'Zoos',
      ];
      expect((await read(extension, terms.join('\r\n'))).summary).toEqual(terms);
      expect((await read(extension, ['Term', ...terms].join('\n'))).summary).toEqual(terms);
    },
  );

  it('reads a numbered outline, with its numbers as notations', async () => {
    const { summary, thesaurus, uri, warnings } = await read(
      'txt',
      'Our terms\n1. Wetlands\n1.1 Bogs\n1.1.1\tRaised bogs\n1.2 Fens\n2. Woods',
    );
    expect(summary).toEqual([
      'Bogs < Wetlands',
      'Fens < Wetlands',
      'Raised bogs < Bogs',
      'Wetlands',
      'Woods',
    ]);
    expect(thesaurus.notations(uri('Raised bogs'))).toEqual(['1.1.1']);
    expect(warnings).toEqual([expect.stringContaining('"Our terms" (line 1)')]);
    expect((await read('txt', 'Wet\n  1) Bogs\n  2) Fens')).summary).toEqual([
      'Bogs < Wet',
      'Fens < Wet',
      'Wet',
    ]);
  });

  it.each([
    [['3 body problem', '802.11 networks']],
    [['Age > 65', 'Bogs', 'Fens']],
    [['Holy See archives', 'See of Rome', 'Vatican']],
    [['LAND USE MAPS', 'MAPS']],
  ])('takes %j for terms as they stand', async (terms) => {
    expect((await read('txt', terms.join('\n'))).summary).toEqual(terms);
  });

  it.each([
    ['outline', ['1 Bogs', '1.1 Fens']],
    ['terms', ['Age > 18', 'Age > 65']],
    ['tagged', ['Fair USE cases', 'Peat']],
  ])('writes as %s, and reads back, the terms %j', async (format, terms) => {
    const { graph } = await read('txt', ['# Term list', ...terms].join('\n'));
    expect((await read('txt', (await write(format, graph)).bytes)).summary).toEqual(terms);
  });

  it.each([
    ['Local headings\n\nBogs\nFens', /If it is a title.*"Local headings"/],
    ['Bogs; Fens\nWoods', /read as one term.*"Bogs; Fens" \(line 1\)/],
    ['Bogs, Fens, Marshes, Swamps', /read as one term/],
  ])('says what is doubtful in %j', async (text, doubt) => {
    expect((await read('txt', text)).warnings).toEqual([expect.stringMatching(doubt)]);
  });

  it('reads a chain 10,000 deep', async () => {
    const { thesaurus, uri } = await read(
      'txt',
      Array.from({ length: 10_000 }, (_, i) => `${' '.repeat(i)}t${i}`).join('\n'),
    );
    expect(thesaurus.ancestors(uri('t9999')).size).toBe(9_999);
  });
});

describe('Annif’s files', () => {
  it.each([
    ['tsv', '<http://example.org/1>\t"Green" taxes\t42\n<http://example.org/2>\tTerm'],
    ['tsv', 'Our subjects\n\n<http://example.org/1> \t"Green" taxes \t42\n<http://example.org/2> Term'],
    ['csv', 'uri,notation,label_en\nhttp://example.org/1,42,"""Green"" taxes"\nhttp://example.org/2,,Term'],
  ])('reads %s', async (extension, text) => {
    const { thesaurus, summary } = await read(extension, text);
    expect(summary).toEqual(['"Green" taxes', 'Term']);
    expect(thesaurus.notations('http://example.org/1')).toEqual(['42']);
  });

  it('refuses a line without its URI', () =>
    expect(read('tsv', '<urn:x:1>\tPeat\nFens')).rejects.toThrow(/Line 2: Expected <URI>/));
});
