import { describe, expect, it } from 'vitest';
import { doiOf, findDuplicates, OPENING_CHARACTERS } from '../../../src/core/curation/duplicates';

const TEXT =
  'Raised bogs store more carbon than any other habitat in the county, and the water table decides whether they keep it or lose it to the air. ';
const TITLE = 'Carbon in the raised bogs of the county';

function groupsOf(...records: { title?: string; text?: string; date?: string; doi?: string }[]) {
  const sketches = records.map(({ title = '', text = '', date = null, doi = '' }, number) => {
    return {
      number,
      id: `r${number}`,
      title,
      date,
      fields: { DOI: doi },
      opening: text.slice(0, OPENING_CHARACTERS),
    };
  });
  const groups = findDuplicates(
    sketches,
    (number) => records[number].text ?? '',
    (text) => text,
  );
  return groups.map(({ numbers, reasons }) => `${numbers} ${reasons}`);
}

describe('duplicates', () => {
  it('have one text, whatever its case, punctuation and spacing', () => {
    const spaced = ' '.repeat(300) + TEXT.toUpperCase().replaceAll(' ', ' –\n');
    expect(groupsOf({ text: TEXT }, { text: `${TEXT}Not all do.` }, { text: spaced })).toEqual(['0,2 text']);
  });

  it('have one title and year', () => {
    expect(
      groupsOf(
        { title: TITLE, date: '2019-03' },
        { title: `${TITLE.toUpperCase()}.`, date: '2019', doi: '10.1000/a' },
        { title: TITLE, date: '2020' },
        { title: TITLE },
        { title: TITLE },
      ),
    ).toEqual(['0,1 title']);
  });

  it('are one group where matches overlap', () => {
    const [doi, dated] = [{ doi: '10.1000/a' }, { title: TITLE, date: '2019' }];
    expect(groupsOf(doi, { ...doi, text: TEXT }, { text: TEXT, ...dated }, dated, {})).toEqual([
      '0,1,2,3 doi,text,title',
    ]);
  });

  it.each([
    ['empty records', [{ date: '2019' }, { date: '2019', text: '…' }, { date: '2019' }]],
    [
      'one title with different DOIs',
      ['10.1000/a', '10.1000/b', ''].map((doi) => ({ title: 'Editorial', date: '2019', doi })),
    ],
    [
      'a short title over different texts',
      [TEXT, 'Welcome.', ''].map((text) => ({ title: 'Editorial', date: '2019', text })),
    ],
    [
      'a stock text under different titles',
      ['Bogs', 'Bees'].map((title) => ({ title, text: 'This paper has been withdrawn.' })),
    ],
  ])('are not %s', (_, records) => expect(groupsOf(...records)).toEqual([]));

  it.each([
    [{ id: 'a', fields: { doi: 'https://doi.org/10.1000/AB.1' } }, '10.1000/ab.1'],
    [{ id: 'a', fields: { identifier: ['isbn:1', 'doi: 10.1000/ab.1.'] } }, '10.1000/ab.1'],
    [{ id: '10.1000/ab.1', fields: {} }, '10.1000/ab.1'],
    [{ id: 'a', fields: { DOI: 'n/a', 'Book DOI': '10.1000/book', 'Cited DOIs': '10.1000/other' } }, ''],
  ])('find the DOI of %j', (record, doi) => expect(doiOf(record as never)).toBe(doi));
});
