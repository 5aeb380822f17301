import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toLines } from '../../../src/formats/texts/pdf/lines';
import { column, makePaper, makePdf, type Printed, unmappedPdf } from '../../support/make-pdf';
import { lacksSharedData, sharedData } from '../../support/shared-data';
import { read, readAll, SEEDED } from '../support';
import { readOne } from './support';

const readPdf = (pages: Printed[][], info = {}, options = {}) =>
  readOne('a.pdf', makePdf(pages, info), options);
const filler = (name: string, count: number) =>
  Array.from({ length: count }, (_, i) => `${name} line ${'abcdefghij'[i]} of some prose`.padEnd(26, 'x'));

describe.skipIf(lacksSharedData('records'))('real files', () => {
  const real = (name: string) => readAll([sharedData(`records/${name}.pdf`)]);

  it('reads two columns in their order, with the title and no date', async () => {
    const { records, problems } = await real('two-columns');
    expect(problems).toEqual([]);
    expect(records).toMatchObject([{ title: 'Two-Column Document with Lorem Ipsum', date: null }]);
    const paragraphs = records[0].text.split('\n\n');
    expect(paragraphs.slice(4, 9).map((text) => text.split(' ', 2).join(' '))).toEqual([
      'Lorem ipsum',
      'Nam dui',
      'Nulla malesuada',
      'Quisque ullamcorper',
      'Fusce mauris.',
    ]);
    expect(paragraphs[4]).toContain(
      'consectetuer adipiscing elit. Ut purus elit, vestibulum ut, placerat ac',
    );
    // This paragraph runs over a page's end, and its number.
    expect(paragraphs[8]).toContain('Nam feugiat lacus vel est.');
    expect(paragraphs).toContain('Austria\t8.9\t83,879\tVienna\tGerman');
  });

  it('reads a Google document', async () => {
    expect((await real('google-doc')).records).toMatchObject([
      { title: 'Example document', text: expect.stringMatching(/^Beautiful is better than ugly/) },
    ]);
  });

  it.each(['password', 'no-text'])('names the cause: %s', async (cause) => {
    expect(await real(cause)).toMatchObject({ records: [], problems: [{ severity: 'error', cause }] });
  });
});

describe('layout', () => {
  it('reads columns one after another, in whatever order their lines were drawn', async () => {
    const layouts = fc.record({
      columns: fc.integer({ min: 2, max: 3 }),
      rows: fc.integer({ min: 3, max: 8 }),
    });
    const property = fc.asyncProperty(
      layouts,
      fc.constantFrom('across', 'backwards', 'down'),
      async ({ columns, rows }, order) => {
        const band = (name: string, top: number) =>
          Array.from({ length: columns }, (_, i) => column(filler(name + 'lmr'[i], rows), 30 + 180 * i, top));
        const across = {
          text: 'a caption that runs right across the gutters of this page, from side to side',
          x: 30,
          y: 300,
        };
        const inOrder = [...band('up', 120).flat(), across, ...band('lo', 330).flat()];
        const drawn = {
          down: inOrder,
          across: inOrder.toSorted((a, b) => a.y - b.y),
          backwards: inOrder.toSorted((a, b) => b.x - a.x),
        }[order];
        const { text } = await readPdf([drawn]);
        expect(text.replace(/\s+/g, ' ')).toBe(inOrder.map(({ text }) => text).join(' '));
      },
    );
    await fc.assert(property, { ...SEEDED, numRuns: 25 });
  });

  it('parts paragraphs at an indent, a gap and a short line', async () => {
    const { text } = await readPdf([
      [
        ...column(['The bog was drained for the', 'Board in the dry summers.']),
        ...column(['Its peat was then burnt'], 70, 144),
        ...column(
          ['in the mill.', 'Results', 'Sphagnum came back to every', 'plot that had been flooded.'],
          50,
          156,
        ),
        ...column(['Heather did not.'], 50, 216),
      ],
    ]);
    expect(text.split('\n\n')).toEqual([
      'The bog was drained for the Board in the dry summers.',
      'Its peat was then burnt in the mill.',
      'Results',
      'Sphagnum came back to every plot that had been flooded.',
      'Heather did not.',
    ]);
  });

  it('drops headers, footers, page numbers and stamps, and keeps where each page starts', async () => {
    const names = ['one', 'two', 'three', 'four', 'five'];
    const pages = names.map((name, i) => [
      { text: 'Journal of Peat 12 (2019)', x: 50, y: 800 },
      { text: `${211 + i}  Section ${name}`, x: 50, y: 50 },
      { text: 'arXiv:1901.00001', x: 20, y: 500, isUpright: false },
      ...column(filler(name, 3)),
    ]);
    const { text, origin } = await readPdf(pages.toSpliced(2, 1, []));
    const expected = names.toSpliced(2, 1).map((name) => filler(name, 3).join(' '));
    expect(text).toBe(expected.join(' '));
    expect(origin.pages!.map((start) => text.slice(start, start + 4))).toEqual([
      'one ',
      'two ',
      'four',
      'four',
      'five',
    ]);
  });

  it('does not take a loosely justified line for a table’s row', async () => {
    const loose = [
      { text: 'raised', x: 50, y: 132 },
      { text: 'bogs', x: 50 + 6 * 18, y: 132 },
    ];
    const page = [
      ...column(['We surveyed all of the']),
      ...loose,
      ...column(['of the survey of 1977-', '1978.'], 50, 144),
    ];
    expect((await readPdf([page])).text).toBe(
      'We surveyed all of the raised bogs of the survey of 1977-1978.',
    );
  });

  it('keeps rows of figures that end each page alike', async () => {
    const rows = (page: number) =>
      column(['Plot and depth', `1${page} 40`, `2${page} 35`, `3${page} 61`, `4${page} 77`]);
    const { text } = await readPdf([rows(1), rows(5), rows(9)]);
    expect(text.match(/\d+/g)).toHaveLength(24);
  });
});

describe('words', () => {
  it('mends broken words by the document and the dictionary, and leaves the doubtful to analysis', async () => {
    const lines = [
      'the cost of irri-',
      'gation in a cost-',
      'benefit study, as',
      'cost-benefit work',
      'on ﬂood and paludi-',
    ];
    const { text, origin } = await readPdf([
      column(lines),
      column(['culture ﬁnds that', 'paludiculture, bog-', 'zorp']),
    ]);
    expect(text).toBe(
      'the cost of irrigation in a cost-benefit study, as cost-benefit work on flood and paludiculture finds that paludiculture, bog-\nzorp',
    );
    expect(text.slice(origin.pages![1])).toMatch(/^ finds/);
  });

  it('reads Hebrew from the right, though it is drawn from the left', () => {
    const items = ['.', 'עתיקים', ' ', 'ספרים'].map((str, i) => ({
      str,
      width: 20,
      transform: [10, 0, 0, 10, [0, 20, 40, 43][i], 0],
    }));
    expect(toLines(items)).toMatchObject([{ text: 'ספרים עתיקים.' }]);
  });

  it('puts a loose accent on its letter, and parts a footnote’s mark from its word', async () => {
    const mark = { text: '2', x: 50 + 6 * 15, y: 116, size: 7 };
    expect((await readPdf([[...column(['the Universit´e']), mark]])).text).toBe('the Université 2');
  });
});

describe('metadata', () => {
  const page = [
    { text: 'Rewetting the', x: 50, y: 60, size: 18 },
    { text: 'raised bogs', x: 50, y: 80, size: 18 },
    ...column(filler('body', 4)),
  ];

  it.each(['Microsoft Word - x.doc', 'untitled', 'paper_v3', 'A template’s old title', 'Rewetting', ''])(
    'prefers the printed title to “%s”',
    async (Title) => {
      expect(await readPdf([page], { Title })).toMatchObject({
        title: 'Rewetting the raised bogs',
        text: expect.stringMatching(/^body/),
      });
    },
  );

  it('takes the stated title where nothing is printed large, and never the date of creation', async () => {
    const plain = [column([...filler('body', 3), 'https://doi.org/10.1000/Peat.7.'])];
    expect(
      await readPdf(plain, { Title: 'Peat', CreationDate: 'D:20240103', Keywords: 'bog; fen' }),
    ).toMatchObject({
      title: 'Peat',
      date: null,
      keywords: ['bog', 'fen'],
      fields: { DOI: '10.1000/peat.7' },
    });
    expect((await readPdf(plain, { Title: 'Microsoft Word - x' })).title).toBe('');
  });

  it('keeps page numbers right when the references are left out', async () => {
    const pages = [
      column(filler('body', 9)),
      column(['References', '', 'Aho, B. (2001). Fens.']),
      column(['Appendix A', '', 'Depths.']),
    ];
    const { text, origin } = await readPdf(pages, {}, { withoutReferences: true });
    expect(text).not.toContain('Aho');
    expect(text.slice(origin.pages![2])).toBe('Appendix A\n\nDepths.');
  });
});

describe('faults', () => {
  const paper = makePaper('Peat bogs', 'Sphagnum grows slowly.', 'It holds water.');

  it('reads a gzipped PDF', async () => {
    expect((await read('a.pdf.gz', gzipSync(paper))).records).toMatchObject([
      { id: 'a', title: 'Peat bogs' },
    ]);
  });

  it('warns where most pages have no text', async () => {
    expect((await read('a.pdf', makePdf([column(['Cover sheet']), [], []]))).problems).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('2 of its 3 pages') },
    ]);
  });

  it('tells a font that it cannot read from a scan', async () => {
    expect((await read('a.pdf', unmappedPdf())).errors).toMatchObject([
      { cause: 'no-text', message: expect.stringContaining('fonts') },
    ]);
  });

  it.each(['', '<html>Please sign in</html>', paper.subarray(0, 200)])(
    'names what is no PDF',
    async (content) => {
      expect((await read('a.pdf', content)).errors).toMatchObject([
        { message: expect.stringContaining('not a PDF') },
      ]);
    },
  );
});
