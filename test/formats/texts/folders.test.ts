import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { column, makePaper, makePdf } from '../../support/make-pdf';
import { fileOf, folderOf, jsonl, read, readAll } from '../support';
import { zipOf } from './support';

describe('zip archives', () => {
  const FILES = {
    'b/é.txt': 'Fens.',
    'b.csv': 'text\nx\ny',
    'a/deep/paper.pdf': makePaper('Peat bogs', 'Sphagnum grows slowly in the north.'),
    'long.txt': 'Peat. '.repeat(40_000),
    '__MACOSX/b/._é.txt': 'x',
    'photo.png': 'x',
  };

  it('reads as the same folder does', async () => {
    const path = fileOf('all.zip', zipOf(FILES));
    const [zipped, folder] = [await readAll([path]), await readAll([folderOf(FILES)])];
    expect(zipped.ids).toEqual(['a/deep/paper', 'b/é', 'b#1', 'b#2', 'long']);
    expect(zipped.records).toEqual(folder.records);
    expect(zipped.problems).toMatchObject([{ file: join(path, 'photo.png'), cause: 'other-type' }]);
  });

  it('takes an archive in a folder or in an archive as a subfolder, to a limit', async () => {
    let zip = zipOf({ 'x.txt': 'x' });
    for (let i = 0; i < 4; i++) zip = zipOf({ 'in.zip': zip, 'x.txt': 'x' });
    const { ids, errors } = await readAll([folderOf({ 'top.zip': zip })]);
    expect(ids).toEqual(['top/in/in/in/x', 'top/in/in/x', 'top/in/x', 'top/x']);
    expect(errors).toMatchObject([{ message: expect.stringContaining('nested') }]);
  });

  it('keeps odd names within the archive', async () => {
    expect((await read('a.zip', zipOf({ '../../up.txt': 'x', 'win\\dows.txt': 'y' }))).ids).toEqual([
      'up',
      'win/dows',
    ]);
  });

  const HEADER = Buffer.from('PK\x01\x02');
  const altered = (alter: (zip: Buffer, header: number) => void) => {
    const zip = zipOf({ 'a.txt': 'Peat bogs', 'b.txt': 'Fens' }, 0);
    alter(zip, zip.indexOf(HEADER));
    return read('a.zip', zip);
  };

  it('names a damaged member, and reads the next', async () => {
    expect(await altered((zip) => zip.write('Meat', zip.indexOf('Peat')))).toMatchObject({
      ids: ['b'],
      errors: [{ message: expect.stringContaining('damaged') }],
    });
  });

  it('names a member with a password', async () => {
    const locked = await altered((zip, header) => {
      zip[header + 8] |= 1;
      zip[header + 10] = 8;
    });
    expect(locked).toMatchObject({ ids: ['b'], errors: [{ cause: 'password' }] });
  });

  it('refuses a bomb, whether it states its size or not', async () => {
    const stating = (size: number) => {
      const zip = zipOf({ 'a.txt': 'a'.repeat(1e6) });
      zip.writeUInt32LE(size, zip.indexOf(HEADER) + 24);
      return read('a.zip', zip);
    };
    expect(await stating(2e9)).toMatchObject({
      ids: [],
      errors: [{ message: expect.stringContaining('400 times') }],
    });
    expect(await stating(10)).toMatchObject({
      ids: [],
      errors: [{ message: expect.stringContaining('damaged') }],
    });
  });

  it.each([zipOf(FILES).subarray(0, 300), '', zipOf({})])(
    'names an archive that gives nothing',
    async (content) => {
      expect((await read('a.zip', content)).errors).toMatchObject([
        { message: expect.stringMatching(/damaged|no files/) },
      ]);
    },
  );
});

describe('gold beside texts', () => {
  const FILES = {
    'kea.txt': 'a',
    'kea.key': '\ufeffPeat bogs\t3\r\n\r\nEducation, Higher\r\n',
    'annif.txt': 'b',
    'annif.tsv': '<http://example.org/1>\tfens\n<http://example.org/2>\n',
    'none.txt': 'c',
    'none.tsv': '',
    'table.txt': 'd',
    'table.tsv': 'id\ttext\nrow\te',
  };

  it('serves as keyphrases and as subjects, in a folder or an archive', async () => {
    for (const path of [folderOf(FILES), fileOf('a.zip', zipOf(FILES))]) {
      const { records, problems } = await readAll([path]);
      expect(problems).toEqual([]);
      expect(records.map(({ id, keywords, subjects }) => [id, keywords, subjects])).toEqual([
        ['annif', ['fens'], ['http://example.org/1', 'http://example.org/2']],
        ['kea', ['Peat bogs', 'Education, Higher'], ['Peat bogs', 'Education, Higher']],
        ['none', [], []],
        ['row', [], []],
        ['table', [], []],
      ]);
    }
  });

  it('is read only where it was chosen too', async () => {
    const folder = folderOf(FILES);
    const [text, key] = [join(folder, 'kea.txt'), join(folder, 'kea.key')];
    expect((await readAll([text])).records[0].keywords).toEqual([]);
    expect((await readAll([key, text])).records[0].keywords).toHaveLength(2);
  });

  it('holds back a text whose gold is in another encoding', async () => {
    const folder = folderOf({ 'a.txt': 'a', 'a.key': Buffer.from('Forêts', 'latin1') });
    expect(await readAll([folder])).toMatchObject({ ids: [], errors: [{ remedy: 'encoding' }, {}] });
    expect((await readAll([folder], 'latin1')).records[0].keywords).toEqual(['Forêts']);
  });
});

describe('records and their PDFs', () => {
  const TITLE = 'Rewetting the raised bogs';
  const pdf = (text: string, title = 'Some other heading') =>
    makePaper(title, `${text} and enough words to be the body.`);
  const texts = async (...paths: string[]) => {
    const { records, problems } = await readAll(paths);
    const byId = Object.fromEntries(records.map(({ id, text }) => [id, text.split(' ')[0]]));
    expect(Object.keys(byId)).toHaveLength(records.length);
    return { byId, messages: problems.map(({ message }) => message) };
  };
  const record = (id: string, more = {}) => ({ id, title: `Record ${id}`, text: 'abstract', ...more });

  it('gives one document, with the record’s metadata and the PDF’s text and pages', async () => {
    const folder = folderOf({
      'a/1.pdf': makePaper('Printed title', 'The first page of it.', 'The second page of it.'),
      'refs.jsonl': jsonl(record('r', { year: 2019, attachments: ['a/page.html', 'a/1.pdf'] })),
    });
    expect((await readAll([folder])).items).toMatchObject([
      {
        record: {
          id: 'r',
          title: 'Record r',
          date: '2019',
          text: expect.stringMatching(/^The first/),
          fields: { abstract: 'abstract' },
        },
        origin: { file: join(folder, 'refs.jsonl'), attachment: join(folder, 'a/1.pdf'), pages: [0, 23] },
      },
    ]);
  });

  it('follows paths from another computer by their longest ending, also within an archive', async () => {
    const files = {
      'files/AB/Full Text.pdf': pdf('ab'),
      'files/CD/Full Text.pdf': pdf('cd'),
      'Émile 2019.pdf': pdf('emile'),
      'other.pdf': pdf('other'),
      'refs.jsonl': jsonl(
        record('1', { attachments: 'C:\\Users\\x\\Zotero\\storage\\CD\\full text.PDF' }),
        record('2', { attachments: 'internal-pdf://AB/Full Text.pdf' }),
        record('3', { attachments: 'file:///Users/x/E%CC%81mile%202019.pdf' }),
        record('4', { attachments: '/Users/x/EF/Full Text.pdf' }),
        record('5', { attachments: 'https://example.org/other.pdf' }),
      ),
    };
    for (const path of [folderOf(files), fileOf('a.zip', zipOf(files))]) {
      expect(await texts(path)).toEqual({
        byId: { 1: 'cd', 2: 'ab', 3: 'emile', 4: 'abstract', 5: 'abstract', other: 'other' },
        messages: [expect.stringContaining('The PDF of 1 record(s) was not found')],
      });
    }
  });

  it('reads outside the chosen files only a PDF that a record names', async () => {
    const away = folderOf({ 'a b.pdf': pdf('named'), 'notes.txt': 'private', 'r3.pdf': pdf('unnamed') });
    const refs = jsonl(
      record('r1', { attachments: pathToFileURL(join(away, 'a b.pdf')).href }),
      record('r2', { attachments: join(away, 'notes.txt') }),
      record('r3'),
    );
    const folder = folderOf({ 'refs.jsonl': refs, 'a b.pdf': pdf('namesake of another size') });
    expect((await texts(folder)).byId).toEqual({
      r1: 'named',
      r2: 'abstract',
      r3: 'abstract',
      'a b': 'namesake',
    });
  });

  it('joins by file name, and by the DOI or title on the first page', async () => {
    const folder = folderOf({
      'KEY1.pdf': pdf('id'),
      '10.1000_x.2.pdf': pdf('named-doi'),
      'Fens of the far north.pdf': pdf('named-title'),
      'download.pdf': pdf('printed-doi doi:10.1000/X.4,'),
      'download (1).pdf': pdf('printed-title', TITLE.toUpperCase()),
      'single.pdf': pdf('stem'),
      'single.jsonl': jsonl(record('6')),
      'refs.jsonl': jsonl(
        record('key1'),
        record('2', { DOI: '10.1000/x.2' }),
        record('3', { title: 'Fens of the Far North?' }),
        record('4', { doi: 'https://doi.org/10.1000/x.4' }),
        record('5', { title: TITLE }),
      ),
    });
    expect(await texts(folder)).toEqual({
      byId: { key1: 'id', 2: 'named-doi', 3: 'named-title', 4: 'printed-doi', 5: 'printed-title', 6: 'stem' },
      messages: [],
    });
  });

  it.each([
    ['two records have its title', { title: TITLE }, { title: TITLE }, 1],
    [
      'two records name its file in other folders',
      { attachments: '/a/x.pdf' },
      { attachments: '/b/x.pdf' },
      2,
    ],
    ['the DOIs differ', { title: TITLE, DOI: '10.1000/other' }, {}, 0],
  ])('does not guess where %s', async (_, first, second, warnings) => {
    const folder = folderOf({
      'x.pdf': pdf('own 10.1000/own', TITLE),
      'refs.jsonl': jsonl(record('1', first), record('2', second)),
    });
    const { byId, messages } = await texts(folder);
    expect(byId).toEqual({ 1: 'abstract', 2: 'abstract', x: 'own' });
    expect(messages).toHaveLength(warnings);
  });

  it('keeps the abstract of a record whose PDF has no text', async () => {
    const folder = folderOf({
      'scan.pdf': makePdf([column([])]),
      'refs.jsonl': jsonl(record('1', { attachments: 'scan.pdf' })),
    });
    expect(await readAll([folder])).toMatchObject({
      records: [{ id: '1', text: 'abstract' }],
      problems: [{ file: join(folder, 'scan.pdf'), cause: 'no-text' }],
    });
  });
});
