import { describe, expect, it } from 'vitest';
import { latexToText } from '../../../src/formats/records/latex';
import { read } from '../support';
import { SAMPLES, WORKS } from './samples';

describe('RIS', () => {
  it('reads older tags, continuations, unknown tags and text between records', async () => {
    const { items, errors } = await read(
      'a.ris',
      `Provider: a publisher\n\n1.\nTY  - JOUR\nT1  - Bogs of <i>Sphagnum</i>\nN2  - Trade across the\nUK - Ireland border.\n\nIt grew.
Y1  - 2019/03/07/Spring\nY2  - 2026/01/01\nJF  - Mires\nA1  - Ek, A.\nKW  - peat; turf\nfuel\nDO  - https://doi.org/10.1000/peat
L1  - files/1/a.pdf\nZZ  - kept\nER  -\nLink to the record\nTY - BOOK\nBT - Oaks\nPY - 2001\nDA - Mar 7\nER -`,
    );
    expect(errors).toEqual([]);
    expect(items.slice(0, 2)).toMatchObject([
      {
        record: {
          id: 'a#1',
          title: 'Bogs of Sphagnum',
          text: 'Trade across the UK - Ireland border. It grew.',
          date: '2019-03-07',
          keywords: ['peat', 'turf', 'fuel'],
          fields: {
            Authors: ['Ek, A.'],
            'Source title': 'Mires',
            DOI: '10.1000/peat',
            attachments: ['files/1/a.pdf'],
            ZZ: 'kept',
          },
        },
        origin: { dateSource: 'the tag Y1' },
      },
      { record: { title: 'Oaks', date: '2001-03-07' }, origin: { dateSource: 'the tag PY and the tag DA' } },
    ]);
  });

  it('keeps a record that lacks ER, and one that repeats a key, with warnings', async () => {
    const { ids, problems } = await read(
      'a.ris',
      'TY  - JOUR\nID  - 1\nAB  - Peat.\nTY  - JOUR\nID  - 1\nAB  - Oak.\nER  - ',
    );
    expect(ids).toEqual(['1', 'a#2']);
    expect(problems.map(({ message }) => message).join()).toMatch(/no closing ER.*earlier one's key/);
  });
});

it("reads PubMed's headings, DOI and dates", async () => {
  const { records } = await read(
    'a.nbib',
    'PMID- 7\nOWN - NLM\nDP  - 2018 Dec-2019 Jan\nTI  - Peat.\nLID - S01 [pii]\nLID - 10.1000/peat [doi]\nMH  - *Soil/analysis\nMH  - Models, Biological\n',
  );
  expect(records).toMatchObject([
    { id: '7', date: '2018', subjects: ['Soil', 'Models, Biological'], fields: { DOI: '10.1000/peat' } },
  ]);
});

it.each(['a.ris', 'a.nbib'])('reads %s with the dashes and spaces of a word processor', async (name) => {
  const { records } = await read(name, String(SAMPLES[name]).replace('AB  - ', 'AB\u00a0\u00a0–\u00a0'));
  expect(records[0]).toMatchObject({ title: WORKS[0].title, text: WORKS[0].text });
});

describe('Web of Science', () => {
  it('leaves quotes in an unquoted table alone', async () => {
    const { records, errors } = await read(
      'a.txt',
      'PT\tTI\tAB\nJ\t"Open\t"Whole"\nJ\tShut"\t"One, ""two"""\n',
    );
    expect(errors).toEqual([]);
    expect(records.map(({ title, text }) => [title, text])).toEqual([
      ['"Open', '"Whole"'],
      ['Shut"', 'One, "two"'],
    ]);
  });

  it('knows its tags in a table that a spreadsheet saved again', async () => {
    const { records } = await read('a.csv', 'PT;TI;ID;PD;PY;UT\nJ;Peat;MODEL;22-Sep;2,010;WOS:1\n');
    expect(records).toMatchObject([
      { id: 'WOS:1', title: 'Peat', date: '2010-09-22', fields: { 'Keywords Plus': 'MODEL' } },
    ]);
  });

  it('says when the closing EF is missing', async () => {
    const { problems } = await read('a.txt', 'FN Web of Science\nVR 1.0\nPT J\nAB Peat.\nER\n');
    expect(problems).toMatchObject([{ message: expect.stringContaining('cut short') }]);
  });
});

describe('BibTeX', () => {
  it.each([
    [
      String.raw`M{\"u}ller, \'{E}ire, gar\c con, Mart\'{\i}n, \v{S}koda, Stra\ss e, {\L}\'od\'z`,
      'Müller, Éire, garçon, Martín, Škoda, Straße, Łódź',
    ],
    [
      String.raw`{\noopsort{1973b}}\emph{Big} {\em old} {{DNA}} in \LaTeX{} \& 5\% --- 1--2`,
      'Big old DNA in LaTeX & 5% — 1–2',
    ],
    [String.raw`$\alpha$-helix, CO$_2$ and $O(n \log n)$`, 'α-helix, CO2 and O(n log n)'],
    [
      '50% of R&D, $5 to $10, a < b, snake_case, http://example.org/~a--b',
      '50% of R&D, $5 to $10, a < b, snake_case, http://example.org/~a--b',
    ],
  ])('reads %s', (latex, text) => expect(latexToText(latex)).toBe(text));

  it('reads strings, people, months, files and comments', async () => {
    const { records, problems } = await read(
      'a.bib',
      String.raw`% From a reference manager
@Comment{jabref-meta: databaseType:bibtex;}
@STRING{mp = "Mires and " # {Peat}}
@Article(ek:2019, TITLE = "The {"}Bog{"}", Journal = mp, Year = 2019, month = mar,
  author = {Ek, A. and
    {Parks and Gardens} and others}, doi = {10.1000/a\_b},
  % a remark
  Funding Text 1 = {None}, abstract = {First
    line.

    Second.},
  file = {Full Text:C\:\\Papers\\a_b.pdf:application/pdf;:b.pdf:PDF},
) @book{b, title = {Oaks}, date = {2001-03-07/2001-03-09}, keywords = {Oak, red; ash}}
@misc{c, title = {Ice}, year = {1987}, month = {11}}`,
    );
    expect(problems).toMatchObject([
      { message: expect.stringContaining('was not found, such as "a_b.pdf"') },
    ]);
    expect(records).toMatchObject([
      {
        id: 'ek:2019',
        title: 'The "Bog"',
        text: 'First line.\n\nSecond.',
        date: '2019-03',
        fields: {
          Authors: ['Ek, A.', 'Parks and Gardens'],
          'Source title': 'Mires and Peat',
          DOI: '10.1000/a_b',
          attachments: ['C:\\Papers\\a_b.pdf', 'b.pdf'],
          'funding text 1': 'None',
        },
      },
      { id: 'b', date: '2001-03-07', keywords: ['Oak, red', 'ash'] },
      { id: 'c', date: '1987-11' },
    ]);
  });

  it('takes the year and the book of the entry that crossref names', async () => {
    const { items } = await read(
      'a.bib',
      '@inproceedings{a, title={Peat}, crossref={P}}\n@proceedings{p, title={Mires}, abstract={All.}, year=2001}',
    );
    expect(items[0]).toMatchObject({
      record: { title: 'Peat', text: '', date: '2001', fields: { 'Source title': 'Mires' } },
    });
  });

  it('refuses strings that double without end', async () => {
    const strings = Array.from({ length: 40 }, (_, n) => `@string{s${n + 1} = s${n} # s${n}}\n`).join('');
    const { ids, errors } = await read('a.bib', `@string{s0 = "peat"}\n${strings}@misc{a, title = {Oak}}`);
    expect(ids).toEqual(['a']);
    expect(errors[0].message).toContain('limit');
  });
});

it.each([
  'Title:\tThe bog\nAuthor:\tThe council\n\nPeat was cut here.',
  'Notes\n\nPeat was cut here.\nIt was dried.\nCite this as:\n@misc{a,\n title={Peat}}',
  'PT Barnum came to town.\nTY - thank you.',
])('leaves a text that only looks like records a text: %j', async (text) => {
  expect((await read('a.txt', text)).records).toMatchObject([{ id: 'a', text }]);
});
