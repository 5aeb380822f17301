import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readVocabulary } from '../../../../src/formats/vocabulary/read-vocabulary';
import { scratchFolder } from '../../../support/scratch';
import { BASE, read, READING, workbook } from './support';

const { write } = scratchFolder();

const WETLANDS = ['Bogs < Wetlands ~ Fens = Mires = Mosses', 'Fens < Wetlands ~ Bogs', 'Wetlands'];
const TREE = ['Bogs < Wetlands', 'Fens < Lowlands < Wetlands', 'Lowlands', 'Raised bogs < Bogs', 'Wetlands'];

describe('a row a concept', () => {
  it.each([
    ['plain names', 'Term,BT,RT,UF\nWetlands,,,\nBogs,Wetlands,Fens,Mires; Mosses\nFens,wetlands,,'],
    [
      'a title, gaps and semicolons',
      'Our terms\n\nPREFERRED LABEL;Parent;See also;Synonyms\n\nWetlands\nBogs;Wetlands;Fens;Mires|Mosses\n;;;\nFens;Wetlands',
    ],
    [
      'ids',
      'ID,Name,Parent ID,Related IDs,Synonym 1,Synonym 2\n1,Wetlands,0\n2,Bogs,1,3,Mires,Mosses\n3,Fens,1,2',
    ],
    [
      'notations',
      'Code\tlabel_en\tparent_code\tRT\tUF\nW\tWetlands\nW1\tBogs\tW\tW2\tMires, Mosses\nW2\tFens\tW',
    ],
    [
      'URIs',
      'URI,skos:prefLabel@en,broader,skos:related,skos:altLabel@en,skos:altLabel@en\nurn:x:1,Wetlands\nurn:x:2,Bogs,<urn:x:1>,urn:x:3,Mires,Mosses\nurn:x:3,Fens,urn:x:1',
    ],
    [
      'narrower terms and USE',
      'Descriptor,NT,RT,USE\nWetlands,"Bogs, Fens"\nBogs,,Fens\nFens\nMosses,,,Mires\nMires,,,Bogs',
    ],
    ['a depth', 'Level,Term,RT,UF\n1,Wetlands\n2,Bogs,Fens,"Mires\nMosses"\n2,Fens'],
  ])('reads %s', async (_, text) => {
    expect((await read('csv', text)).summary).toEqual(WETLANDS);
  });

  it('makes a labelled scheme with its top concepts, and the same URIs for the next edition', async () => {
    const { thesaurus, uri, warnings } = await read('csv', 'Term,Parent\nWetlands,\nBogs,Wetlands');
    const [scheme] = thesaurus.schemes();
    expect(thesaurus.name(scheme, 'en')).toBe('Wetlands');
    expect(thesaurus.topConcepts(scheme)).toEqual([uri('Wetlands')]);
    expect(thesaurus.schemesOf(uri('Bogs'))).toEqual([scheme]);
    expect(warnings).toEqual([]);
    expect(uri('Bogs')).toMatch(new RegExp(`^${BASE}c_[0-9a-f]+$`));
    expect((await read('txt', 'Fens\nBogs')).uri('Bogs')).toBe(uri('Bogs'));
  });

  it('reads whole numbers that were saved with a point', async () => {
    for (const text of [
      'ID,Term,Parent\n1,Wetlands,\n2,Bogs,1.0',
      'ID,Term,Parent\n1.0,Wetlands,\n2.0,Bogs,1.0',
    ]) {
      const { thesaurus, uri } = await read('csv', text);
      expect(thesaurus.broader(uri('Bogs'))).toEqual([`${BASE}1`]);
    }
    const { thesaurus, uri } = await read('csv', 'ID,Term,Parent\n1.0,Wetlands,\n1.1,Bogs,1.0');
    expect(thesaurus.broader(uri('Bogs'))).toEqual([`${BASE}1.0`]);
  });

  it('names terms that are nearly the same, and leaves out a code fence', async () => {
    const { summary, warnings } = await read('csv', '```csv\nTerm\nBogs\nBOGS\nBogs.\n```\n');
    expect(summary).toEqual(['BOGS', 'Bogs', 'Bogs.']);
    expect(warnings).toEqual([expect.stringContaining('"BOGS" (line 4), "Bogs." (line 5)')]);
  });

  it('refuses a header with no concept under it', () =>
    expect(readVocabulary(write('bare.csv', 'Term,BT\n,\n'), READING, () => {})).rejects.toThrow(
      'bare.csv: The file holds no concept.',
    ));

  it('names what it cannot read', async () => {
    const { warnings, summary } = await read(
      'csv',
      'ID,Term,BT,Colour\n1,Cranes,,grey\n2,Cranes,,\n3,Nests,Cranes,\n4,Eggs,Nsts,\n5,,1,\n6,Marsh,#N/A,',
    );
    expect(summary).toEqual(['Cranes', 'Cranes', 'Eggs', 'Marsh', 'Nests']);
    for (const part of [
      /not understood.*"Colour"/,
      /more than one concept.*"Cranes" \(line 4\)/,
      /no row.*"Nsts" \(line 5\)/,
      /no term.*line 6/,
      /error.*line 7/,
    ])
      expect(warnings.join('\n')).toMatch(part);
  });

  it('keeps the commas of inverted headings', async () => {
    const { summary, warnings } = await read(
      'csv',
      'Term,BT,UF\n"Education, Higher",,"Studies, Tertiary"\nColleges,"Education, Higher",',
    );
    expect(summary).toEqual(['Colleges < Education, Higher', 'Education, Higher = Studies, Tertiary']);
    expect(warnings[0]).toContain('not split at commas');
  });

  it('tells homographs apart by a qualifier, a notation or a translation', async () => {
    for (const text of [
      'Term,Qualifier\nCranes,birds\nCranes,machines',
      'Term,Code\nCranes,1\nCranes,2',
      'English,German\nCranes,Kraniche\nCranes,Kräne',
    ])
      expect((await read('csv', text)).summary).toHaveLength(2);
    const { summary, warnings } = await read('csv', 'Term,BT\nA,\nB,\nC,A\nC,B');
    expect(summary).toEqual(['A', 'B', 'C < A < B']);
    expect(warnings[0]).toMatch(/more than once.*"C"/);
  });

  it('takes languages from headings, and otherwise says what it took', async () => {
    const tagged = await read(
      'csv',
      'Term (French),TERM-ES,label_pt-BR,Status\ntourbe,turba,turfa,Proposed',
      { language: undefined },
    );
    const [concept] = tagged.thesaurus.concepts();
    expect(tagged.thesaurus.labels(concept).map(({ language }) => language)).toEqual(['fr', 'es', 'pt-br']);
    expect(tagged.thesaurus.status(concept)).toBe('candidate');
    const short = await read('csv', 'Term\nPeat', { language: undefined });
    expect([short.language, short.warnings[0]]).toEqual([
      'en',
      expect.stringContaining('taken to be English'),
    ]);
    const french = [
      'eaux souterraines',
      'protection de la nature',
      'gestion des forêts',
      'qualité de l’eau',
      'oiseaux migrateurs',
      'zones humides',
      'changement climatique',
      'pêche en rivière',
      'aménagement du territoire',
      'élevage des moutons',
      'chemins de fer',
    ];
    const detected = await read('txt', french.join('\n'), { language: undefined });
    expect([detected.language, detected.warnings[0]]).toEqual([
      'fr',
      expect.stringContaining('judged to be French'),
    ]);
  });

  it.each([
    ['Foo,Bar\nPeat,1', /headings seem to be "Foo", "Bar"/],
    ['Term,BT\nEducation, Higher,Schools', /Line 2: The row has 3 cells/],
    ['Term,BT\n"Peat,\nFens,', /Line 2: A quote/],
    ['\n\n', /empty/],
  ])('refuses %j', (text, message) => expect(read('csv', text)).rejects.toThrow(message));
});

describe('a column a level', () => {
  it.each([
    ['a staircase', 'Level 1,Level 2,Level 3\nWetlands\n,Bogs\n,,Raised bogs\n,Fens\nLowlands\n,Fens'],
    [
      'repeated paths, in any order',
      'L1,L2,L3\nWetlands,Bogs,Raised bogs\nLowlands,Fens,Fens\nWetlands,Fens\nWetlands',
    ],
    ['merged cells', 'Category,Subcategory,Term\nWetlands,Bogs,Raised bogs\n,Fens,\nLowlands,,Fens'],
    [
      'a repeated heading',
      'prefLabel@en,prefLabel@en,prefLabel@en\nWetlands\n,Bogs\n,,Raised bogs\n,Fens\nLowlands\n,Fens',
    ],
    ['no header', 'Wetlands,,\n,Bogs,\n,,Raised bogs\n,Fens,\nLowlands,,\nLowlands,Fens,'],
  ])('reads %s', async (_, text) => {
    expect(await read('csv', text)).toMatchObject({
      summary: TREE,
      warnings: [expect.stringMatching(/more than once.*: "Fens"\.$/)],
      format: 'CSV, a column a level',
    });
  });

  it('gives other columns to the deepest term', async () => {
    const { summary, uri } = await read('csv', 'ID,Level 1,Level 2,UF\n2,Wetlands,Bogs,Mires\n1,Wetlands,,');
    expect(summary).toEqual(['Bogs < Wetlands = Mires', 'Wetlands']);
    expect(uri('Wetlands')).toBe(`${BASE}1`);
  });
});

describe('a workbook', () => {
  it('reads xls2rdf’s block, prefixes, sheets and options', async () => {
    const { summary, thesaurus, graph, prefixes, warnings } = await read(
      'xlsx',
      await workbook({
        Notes: [['Ask before editing'], ['PREFIX', 'w', 'http://example.org/w/']],
        Places: [
          ['Scheme', 'w:places'],
          ['skos:prefLabel@en', 'Places'],
          [
            'URI',
            'skos:prefLabel@en',
            'skos:altLabel@en(separator="/")',
            'skos:broader(lookupColumn=w:short)',
            'w:short',
            '^skos:member',
            'foaf:focus',
            'w:area^^xsd:integer(subjectColumn="G")',
            'skos:related(reconcile="local")',
          ],
          ['w:1', 'Wetlands', '', '', 'wet'],
          ['w:2', 'Bogs', 'Mires/Mosses', 'wet', '', 'w:acid', 'w:2#it', '12', 'w:3'],
        ],
        More: [
          ['Scheme', 'w:more'],
          ['URI', 'skos:prefLabel@en', 'skos:broader'],
          ['w:3', 'Fens', 'w:1'],
        ],
      }),
    );
    expect(summary).toEqual(WETLANDS);
    const w = prefixes.w;
    expect(thesaurus.name(`${w}places`, 'en')).toBe('Places');
    expect(thesaurus.schemesOf(`${w}3`)).toEqual([`${w}more`]);
    expect(thesaurus.members(`${w}acid`)).toEqual([`${w}2`]);
    expect(graph.objects(`${w}2#it`, `${w}area`)).toEqual(['"12"^^http://www.w3.org/2001/XMLSchema#integer']);
    expect(warnings).toEqual([expect.stringContaining('"Notes"'), expect.stringContaining('"reconcile"')]);
  });

  async function withSheet(change: (xml: string) => string) {
    const parts = unzipSync(await workbook({ A: [['Term', 'BT'], ['Peat']] }));
    const name = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...parts, [name]: strToU8(change(Buffer.from(parts[name]).toString())) }, { level: 1 });
  }
  const withRow = (row: string) => withSheet((xml) => xml.replace('</sheetData>', `${row}</sheetData>`));

  it('reads numbers as they show, and names failed formulas', async () => {
    const { summary, warnings } = await read(
      'xlsx',
      await withRow(
        '<row r="3"><c r="A3"><v>1.1000000000000001</v></c><c r="B3" t="e"><v>#REF!</v></c></row>',
      ),
    );
    expect(summary).toEqual(['1.1', 'Peat']);
    expect(warnings).toEqual([expect.stringContaining('"#REF!" (row 3 of "A")')]);
  });

  it('refuses a zip bomb, a vast grid and a damaged file', async () => {
    const bomb = await withSheet((xml) => xml + ' '.repeat(70_000_000));
    await expect(read('xlsx', bomb)).rejects.toThrow(/unpacks to more than/);
    for (const row of ['<row r="900000"><c r="XFD900000"><v>1</v></c></row>', '<row r="9999999999"/>'])
      await expect(read('xlsx', await withRow(row))).rejects.toThrow(/million cells/);
    for (const bytes of [bomb.subarray(0, 900), 'Term\nPeat'])
      await expect(read('xlsx', bytes)).rejects.toThrow(/not an Excel workbook/);
  });
});

describe('a row of data that could pass for a header', () => {
  it.each([
    ['tsv', 'Term\tUsed in\nBogs\tcs,de,en,fr\nFens\ten'],
    ['csv', 'Term;Used in\nBogs;cs,de,en,fr\nFens;en'],
    ['csv', 'Term,From,To\nBogs,en,fr\nFens,de,fr'],
  ])('is not taken for one in the %s %j', async (extension, text) => {
    expect((await read(extension, text)).summary).toEqual(['Bogs', 'Fens']);
  });

  it('refuses a table of figures, but not a table of years', async () => {
    await expect(read('tsv', 'file\tprefLabel\tbroader\na.ttl\t15\t3\nb.ttl\t390\t51')).rejects.toThrow(
      '"prefLabel" is headed as the terms, but holds only numbers',
    );
    expect((await read('csv', 'Term,Scope note\n1914,War\n1918,Peace')).summary).toEqual(['1914', '1918']);
  });
});

it('reads a status that is written as a verdict', async () => {
  const { thesaurus, uri } = await read('csv', 'Term,Status\nBogs,Reject\nFens,delete\nMires,Accept');
  expect(['Bogs', 'Fens', 'Mires'].map((term) => thesaurus.status(uri(term)))).toEqual([
    'deprecated',
    'deprecated',
    'approved',
  ]);
});
