import { describe, expect, it } from 'vitest';
import { assignColumns } from '../../../src/formats/fields/columns';
import { read } from '../support';
import { workbook } from './samples';

/** Stars mark the columns that should be taken, in the order of `roles`. */
const HEADERS = [
  [
    'PubMed',
    '*PMID,*Title,Authors,Citation,First Author,Journal/Book,*Publication Year,Create Date,PMCID,DOI',
    'id title year',
  ],
  [
    'Dimensions',
    'Rank,*Publication ID,PMID,*Title,*Abstract,Source title,Anthology title,*Publication date,*PubYear,Publication date (online)',
    'id title text date year',
  ],
  [
    'Lens',
    '*Lens ID,*Title,*Date Published,*Publication Year,Source Title,*Abstract,*Keywords,MeSH Terms,PMID',
    'id title date year text keywords',
  ],
  [
    'OpenAlex',
    '*id,*display_name,*publication_year,primary_location.source.display_name,*abstract,keywords.id,keywords.score,*keywords.display_name,updated_date',
    'id title year text keywords',
  ],
  [
    'ProQuest',
    '*Title,*Abstract,*StoreId,entryDate,*identifierKeywords,*language,languageOfSummary,*pubdate,pubtitle,*year,*subjectTerms',
    'title text id keywords language date year subjects',
  ],
  [
    'EBSCO',
    'longDBName,an,*title,*abstract,*publicationDate,contributors,coverDate,source,*subjects',
    'title text date subjects',
  ],
  [
    'JSTOR',
    '*id,*title,isPartOf,*publicationYear,*datePublished,*language,wordCount,*keyphrase',
    'id title year date language keywords',
  ],
  ['ERIC', '*id,*title,author,*description,*publicationdateyear,e_datemodified', 'id title text year'],
  [
    'Publish or Perish',
    'Cites,Authors,*Title,*Year,Source,QueryDate,CitesPerYear,*Abstract,FullTextURL',
    'title year text',
  ],
  [
    'Semantic Scholar',
    '*paperId,*title,*abstract,venue,*year,*publicationDate,journal.name',
    'id title text year date',
  ],
  [
    'Springer',
    '*Item Title,Publication Title,Book Series Title,Item DOI,*Publication Year,Content Type',
    'title year',
  ],
  [
    'DSpace',
    '*id,dc.date.accessioned,*dc.date.issued[],*dc.description.abstract[en_US],*dc.subject[en],dc.title.alternative,*dc.title[en_US]',
    'id date text subjects title',
  ],
  [
    'Koha',
    '*biblionumber,*title,unititle,seriestitle,*copyrightdate,timestamp,datecreated,*abstract',
    'id title year text',
  ],
  [
    'Web of Science',
    'Book Series Title,*Article Title,Source Title,Conference Date,*Author Keywords,Keywords Plus,*Publication Date,*Publication Year,Date of Export,*UT (Unique WOS ID)',
    'title keywords date year id',
  ],
  [
    'a typed table',
    'Title of journal,*Title of article,Abstract length,*Abstract (English),Date accessed,*Date published (dd/mm/yyyy),*Key words (max. five)',
    'title text date keywords',
  ],
  [
    'a list of theses',
    'Job title,*Thesis title,*Project summary,Year of birth,*Year of issue,Language of summary',
    'title text year',
  ],
  [
    'nothing of its own',
    'Source title,Book title,Publication Title,Short Title,Access Date,Date Added,Full text link,journal.title',
    '',
  ],
];

describe('columns', () => {
  it.each(HEADERS)('are recognised in %s', (_, header, roles) => {
    const marked = header.split(',');
    const found = Object.entries(assignColumns(marked.map((name) => name.replace('*', ''))).roles);
    const starred = marked.filter((name) => name.startsWith('*'));
    expect(
      Object.fromEntries(
        found.flatMap(([role, [best]]) => (best === undefined ? [] : [[role, marked[best]]])),
      ),
    ).toEqual(Object.fromEntries(starred.map((name, at) => [roles.split(' ')[at], name])));
  });

  it('that are guessed are named, once, and found under title rows', async () => {
    const { records, problems } = await read(
      'a.csv',
      'Title list\n\nTitle of article;Abstract (English);Kind\nPeat;A fuel.;Summary\nOak;A tree.;Text\n',
    );
    expect(records.map(({ title, text }) => title + text)).toEqual(['PeatA fuel.', 'OakA tree.']);
    expect(problems.map(({ message }) => message.split(',')[0])).toEqual([
      'The column "Title of article" was taken for the title',
      'The column "Abstract (English)" was taken for the text',
    ]);
  });

  it('are not guessed from a row of data', async () => {
    const { records, errors } = await read('a.csv', 'Name,Shelf\nAbstract art,A\nPeat,B\n');
    expect([records, errors[0].remedy]).toEqual([[], 'columns']);
  });

  it("give Zotero's attachments and DSpace's scattered values", async () => {
    const header =
      'dc.title,dc.date.issued,dc.date.issued[],dc.contributor.author,dc.identifier.doi,File Attachments';
    const { records } = await read('a.csv', `${header}\nPeat,,2019,A||B,doi:10.1000/a,a.pdf; b.html\n`);
    expect(records).toMatchObject([
      {
        date: '2019',
        fields: { 'dc.contributor.author': ['A', 'B'], DOI: '10.1000/a', attachments: ['a.pdf', 'b.html'] },
      },
    ]);
  });
});

it('reads a tab-separated table that is named .txt', async () => {
  const { records } = await read(
    'a.txt',
    Buffer.from('\ufeffMy search\r\n\r\nTitle\tYear\r\n"Peat, cut"\t2019\r\n', 'utf16le'),
  );
  expect(records).toMatchObject([{ title: 'Peat, cut', date: '2019' }]);
});

it("reads Annif's short texts, which have no header and no quoting", async () => {
  const { records, errors } = await read(
    'a.tsv',
    '"Title\t<http://example.org/1> <http://example.org/2>\nNo tab\nOak\t\n',
  );
  expect(records).toMatchObject([
    { id: 'a#1', text: '"Title', subjects: ['http://example.org/1', 'http://example.org/2'] },
    { id: 'a#3', text: 'Oak', subjects: [] },
  ]);
  expect(errors).toMatchObject([{ line: 2 }]);
});

describe('a workbook', () => {
  it('gives the sheets that share the best header, and names the others', async () => {
    const header = ['TITLE', 'Summary', 'Date'];
    const { records, problems } = await read(
      'a.xlsx',
      await workbook({
        About: [['Made for the committee']],
        2019: [
          ['Acquisitions'],
          [null],
          header,
          ['Peat', 'A fuel.', new Date(Date.UTC(2019, 2, 7))],
          [null],
          ['Oak'],
        ],
        2020: [header, [1984, 'A novel.', 2020]],
      }),
    );
    expect(records.map(({ id, title, date }) => [id, title, date])).toEqual([
      ['a#1', 'Peat', '2019-03-07'],
      ['a#2', 'Oak', null],
      ['a#3', '1984', '2020'],
    ]);
    expect(problems).toMatchObject([{ message: expect.stringContaining('The sheet "About" was not read') }]);
  });

  it('that is cut short is named so', async () => {
    const bytes = await workbook({ A: [['Title'], ['Peat']] });
    expect((await read('a.xlsx', bytes.subarray(0, 900))).errors[0].message).toContain('cut short');
  });
});
