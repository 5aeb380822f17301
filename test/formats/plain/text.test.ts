import { describe, expect, it } from 'vitest';
import { read } from './support';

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
