import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { unguardFormula } from '../../../src/formats/tables/table-writers';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { read, readAll, SEEDED } from '../support';

const HEADER = 'id,title,abstract,year\n';
const ROWS = '007,Peat,"Bogs, fens; ""mires""\nand more",2019\nb,Forêts,Trees,2020\n';
const CLEAN = HEADER + ROWS;
const TABLE = Papa.parse<string[]>(CLEAN.trim()).data;
const separated = (delimiter: string, quotes = false) => Papa.unparse(TABLE, { delimiter, quotes });

describe('as people save it', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      semicolons: separated(';'),
      tabs: separated('\t'),
      bars: separated('|'),
      'a sep line': `sep=^\r\n${separated('^')}`,
      'spaces after separators': separated(', ', true),
      'a byte-order mark': `\ufeff${separated(',', true)}`,
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'title rows': `My "export, of; today\nTitle:,Bogs\n,,,\n\n${CLEAN}`,
      'empty rows': `${HEADER}\n,,,\n  \n${ROWS},,,\n`,
      'other names': ` ID ,Document Title,ABSTRACT NOTE,publication_year\n${ROWS}`,
      'formula cells': CLEAN.replace('007', '="007"').replace('2019', '"=""2019"""'),
      'a repeated header': CLEAN + HEADER,
      'trailing separators': CLEAN.replace(/(year|2019|2020)\n/g, '$1,\n'),
    }),
  )('%s', async (_, content) => {
    const { records, problems } = await read('a.csv', content);
    const rest = { language: null, keywords: [], subjects: [], fields: {} };
    expect(problems).toEqual([]);
    expect(records).toEqual([
      { id: '007', title: 'Peat', text: 'Bogs, fens; "mires"\nand more', date: '2019', ...rest },
      { id: 'b', title: 'Forêts', text: 'Trees', date: '2020', ...rest },
    ]);
  });

  it('leaves out rows of units and totals, with a warning', async () => {
    const { ids, problems } = await read('a.csv', `${HEADER},,,(CE)\n${ROWS}Total,,,4039\n`);
    expect(ids).toEqual(['007', 'b']);
    expect(problems).toMatchObject([{ severity: 'warning', line: 2 }]);
  });

  it('does not split a single column', async () => {
    const { records } = await read('a.csv', 'Title\nPeat, bogs; fens\n"Trees, too"\nSummary\n');
    expect(records.map(({ title }) => title)).toEqual(['Peat, bogs; fens', 'Trees, too', 'Summary']);
  });

  it('keeps the quotes of a table that uses no quoting', async () => {
    const { records, problems } = await read('a.tsv', 'id\ttext\na\t"Green" tax\nb\t"Open\nc\tx\n');
    expect(records.map(({ text }) => text)).toEqual(['"Green" tax', '"Open', 'x']);
    expect(problems).toEqual([]);
  });
});

it('notes that a table has no abstracts', async () => {
  expect(await read('a.csv', 'Title,Year\nPeat,2019\n')).toMatchObject({
    records: [{ id: 'a', title: 'Peat', date: '2019' }],
    problems: [{ severity: 'warning', message: expect.stringContaining('no abstracts') }],
  });
});

it('lists the columns of a table with no title or text', async () => {
  const { records, errors } = await read('a.csv', 'Export\nname;size\nPeat, bog, fen, mire;3\n');
  expect(records).toEqual([]);
  expect(errors[0].message).toContain('"name", "size"');
});

it('drops placeholders and closing copyright statements from abstracts only', async () => {
  const cells = [
    '[No abstract available]',
    'Bogs. © 2019 A Press.',
    'Copyright law. The © sign.',
    '© 2019 Bogs.',
  ];
  const texts = async (name: string) =>
    (await read('a.csv', [name, ...cells].join('\n'))).records.map((r) => r.text);
  expect(await texts('Abstract')).toEqual(['', 'Bogs.', cells[2], cells[3]]);
  expect(await texts('text')).toEqual(cells);
});

it('splits lists, but not a heading at its comma', async () => {
  const { records } = await read(
    'a.csv',
    'text,keywords,subjects,Index Keywords\nx,"a, b","Education, Higher; Peat",c; d\ny,a; a,<urn:a> <urn:b>,',
  );
  expect(records).toMatchObject([
    {
      keywords: ['a', 'b'],
      subjects: ['Education, Higher', 'Peat'],
      fields: { 'Index Keywords': ['c', 'd'] },
    },
    { keywords: ['a'], subjects: ['urn:a', 'urn:b'] },
  ]);
});

describe('broken rows', () => {
  it('reports rows with too many or too few cells', async () => {
    const { ids, problems } = await read('a.csv', `${CLEAN}c,Peat, bogs,x,2019\nd\ne,Short\n`);
    expect(ids).toEqual(['007', 'b', 'e']);
    expect(problems.map(({ line, severity }) => `${line} ${severity}`)).toEqual([
      '5 error',
      '6 error',
      '7 warning',
    ]);
  });

  it.each([',', '""', 'x" '])('refuses a line of nothing but %s, and reads the next', async (mark) => {
    expect(await read('a.csv', `id,text\na, "${mark.repeat(600_000)}"\nb,x`)).toMatchObject({
      ids: ['b'],
      errors: [{ line: 2, message: expect.stringContaining('limit') }],
    });
  });

  it('warns where two stray quotes make one valid cell', async () => {
    const { problems } = await read(
      'a.csv',
      `${HEADER}a,"Open, wide,x,2019\nb,T,x,2019\nc,Disks 5",x,2019\n`,
    );
    expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining('quote') }]);
  });

  it('does not import the remains of a broken row', async () => {
    const { ids } = await read('a.csv', `${HEADER}a,T,"One\ntwo, three\nfour "x" five",2019\nb,T,x,2019\n`);
    expect(ids).toEqual(['b']);
  });

  it('loses only the row whose quote is not closed', async () => {
    const texts = fc.array(fc.constantFrom('plain', '"a, b"', '"say ""x"""', '"two\nlines"', '""'), {
      minLength: 1,
    });
    const property = fc.asyncProperty(texts, fc.nat(), async (texts, pick) => {
      const broken = pick % texts.length;
      const rows = texts.map((text, n) => `r${n},T,${n === broken ? '"open' : text},2019\n`);
      const { ids, errors } = await read('a.csv', HEADER + rows.join(''));
      expect(ids).toEqual(texts.map((_, n) => `r${n}`).toSpliced(broken, 1));
      expect(errors).toMatchObject([{ line: rows.slice(0, broken).join('').split('\n').length + 1 }]);
    });
    await fc.assert(property, SEEDED);
  });
});

it('reads back any table', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab é图,;|\t\n"\''), maxLength: 20 });
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  const property = fc.asyncProperty(
    rows,
    fc.constantFrom(...',;\t|'),
    fc.boolean(),
    async (rows, delimiter, quotes) => {
      const table = [['title', 'id', 'text'], ...rows.map(([title, text], n) => [title, `r${n}`, text])];
      const { records, errors } = await read('a.csv', Papa.unparse(table, { delimiter, quotes }));
      expect(errors).toEqual([]);
      expect(records.map(({ title, text }) => [title, text])).toEqual(
        rows.map((row) => row.map((c) => unguardFormula(c.trim()).trim())),
      );
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 400 });
});

describe.skipIf(lacksSharedData('records'))('real exports', () => {
  it.each([
    ['excel', 'L2029880245', 'Cellular structure of dinosaur scales', '2024-12-01', 'of feather evolution.'],
    ['ieee', 'ieee#1', 'Exascale Computing Trends', '2013', 'programming and algorithm design.'],
    ['scopus', '2-s2.0-85189760133', 'Global latitudinal gradients', '2024', 'ecological principles.'],
    ['zotero', 'YVC6GC78', 'Cellular structure of dinosaur scales', '2024', 'of feather evolution.'],
  ])('%s', async (name, id, opening, date, ending) => {
    const { records, problems } = await readAll([sharedData(`records/${name}.csv`)]);
    expect(problems).toEqual([]);
    expect(records).toHaveLength(10);
    expect(records[0]).toMatchObject({ id, date });
    expect(records[0].title.slice(0, opening.length)).toBe(opening);
    expect(records[0].text.slice(-ending.length)).toBe(ending);
    for (const record of records) {
      expect(record.date).toMatch(/^20[12]\d/);
      expect(record.text).not.toMatch(/©|Copyright/);
    }
  });
});
