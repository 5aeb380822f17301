import { existsSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/core/limits';
import { readDocuments } from '../../../src/formats/documents/read-documents';
import { fileOf, folderOf, jsonl, read, readAll, SEEDED } from '../support';

const many = (count: number) =>
  Array.from({ length: count }, (_, n) => jsonl({ id: `d${n}`, text: `Peat ${Math.sin(n)} bog` })).join('');

describe('folders', () => {
  it('reads by code point, with ids and folders from paths', async () => {
    const { records, problems } = await readAll([
      folderOf({
        '😀.txt': 'astral',
        'ﬁ.text': 'ligature',
        'b/c/deep.TXT.GZ': gzipSync('deep\r\ntext\r\n'),
        'a.md': '# Peat\n\nBogs.',
        'Z v1.2': 'no extension',
        'b/one.ndjson': jsonl({ text: 'one' }),
        'b/two.csv': 'text\nx\ny',
      }),
    ]);
    expect(problems).toEqual([]);
    expect(records.map(({ id, title, text, fields }) => [id, title, text, fields.folder])).toEqual([
      ['Z v1.2', '', 'no extension', undefined],
      ['a', 'Peat', 'Bogs.', undefined],
      ['b/c/deep', '', 'deep\ntext', 'b/c'],
      ['b/one', '', 'one', 'b'],
      ['b/two#1', '', 'x', 'b'],
      ['b/two#2', '', 'y', 'b'],
      ['ﬁ', '', 'ligature', undefined],
      ['😀', '', 'astral', undefined],
    ]);
  });

  it('passes over litter, and names other types: a warning in a folder, an error when given', async () => {
    const litter = { '.DS_Store': 'x', 'Thumbs.db': 'x', '__MACOSX/a.txt': 'x', '.git/HEAD': 'x' };
    const folder = folderOf({ ...litter, 'a.txt': 'a', 'b.png': 'x', program: '\x7fELF\0\0\0\0' });
    const { ids, problems } = await readAll([folder, join(folder, 'b.png'), join(folder, 'program')]);
    expect(ids).toEqual(['a']);
    expect(problems.map(({ file, severity }) => `${basename(file)} ${severity}`)).toEqual([
      'b.png warning',
      'program warning',
      'b.png error',
      'program error',
    ]);
    expect(problems[0].message).toContain('.png');
  });

  it('follows links out of the folder once, and ends loops', async () => {
    const folder = folderOf({ 'in/z/a.txt': 'a', 'out/b.txt': 'b', 'beside.txt': 'c' });
    const link = (from: string, to: string) => symlinkSync(join(folder, to), join(folder, from), 'junction');
    link('in/alias', 'in/z');
    link('in/z/up', 'in');
    link('in/z/around', '.');
    link('in/outside', 'out');
    link('out/again', 'out');
    expect((await readAll([join(folder, 'in')])).ids).toEqual(['outside/b', 'z/a']);
  });

  it('reports a missing path, an empty folder and an empty file, and goes on', async () => {
    const folder = folderOf({ 'a.csv': '', 'b.txt': 'b' });
    const { ids, errors } = await readAll([join(folder, 'gone.txt'), folderOf({}), folder]);
    expect(ids).toEqual(['b']);
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringContaining('no such file'),
      expect.stringContaining('no files to import'),
      expect.stringContaining('no records'),
    ]);
  });
});

describe('streaming', () => {
  it('delivers batches with rising progress', async () => {
    const { batches, records } = await readAll([folderOf({ 'a.jsonl': many(9000), 'b.jsonl': many(9000) })]);
    const shares = batches.map(({ done }) => done);
    expect(records).toHaveLength(18_000);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.find(Boolean)).toBeLessThan(0.2);
    expect(shares.at(-1)).toBe(1);
  });

  it.skipIf(!existsSync('/proc/self/fd'))('closes its file when the consumer stops', async () => {
    const path = fileOf('a.jsonl.gz', gzipSync(many(20_000)));
    const isOpen = () =>
      readdirSync('/proc/self/fd')
        .map((fd) => `/proc/self/fd/${fd}`)
        .some((link) => existsSync(link) && readlinkSync(link) === path);
    for await (const { items } of readDocuments([path], {})) {
      if (items.length === 0) continue;
      expect(isOpen()).toBe(true);
      break;
    }
    expect(isOpen()).toBe(false);
  });
});

describe('gzip', () => {
  it('keeps every whole record of a truncated file, and says so', async () => {
    const packed = gzipSync(many(8000));
    const cuts = fc.integer({ min: 2, max: packed.length - 1 });
    const property = fc.asyncProperty(cuts, async (cut) => {
      const part = packed.subarray(0, cut);
      const text = gunzipSync(part, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
      const { records, errors } = await read('a.jsonl.gz', part);
      expect(records).toHaveLength(text.split('\n').length - 1);
      expect(errors).toMatchObject([{ message: expect.stringContaining('truncated') }]);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 20 });
  });

  it('keeps the rows of a short truncated CSV', async () => {
    const { ids, errors } = await read('a.csv.gz', gzipSync('id,text\na,x\nb,y\n').subarray(0, -4));
    expect(ids).toEqual(['a', 'b']);
    expect(errors).toHaveLength(1);
  });

  it('reads joined, padded and misnamed files', async () => {
    const joined = Buffer.concat([gzipSync(many(1)), gzipSync(many(2)), Buffer.alloc(200_000)]);
    expect(await read('a.jsonl.gz', joined)).toMatchObject({ ids: ['d0', 'd0', 'd1'], problems: [] });
    expect(await read('a.jsonl.gz', many(1))).toMatchObject({ ids: ['d0'], problems: [] });
  });

  it('reads a small file whole, however well it packs', async () => {
    const text = 'a'.repeat(2_000_000);
    expect((await read('a.txt.gz', gzipSync(text))).records[0].text).toHaveLength(text.length);
  });

  it('reports a wrong checksum', async () => {
    const packed = gzipSync(many(3));
    packed[packed.length - 6] ^= 1;
    expect((await read('a.jsonl.gz', packed)).errors[0].message).toContain('damaged');
  });

  it.each(['txt', 'jsonl', 'csv'])('refuses a bomb named .%s.gz', async (extension) => {
    const member = gzipSync(Buffer.alloc(13_000_000, '{"text":"a"}\n'));
    const { records, errors } = await read(`a.${extension}.gz`, Buffer.concat(Array(500).fill(member)));
    expect(records).toEqual([]);
    expect(errors.at(-1)!.message).toContain('limit');
  });
});

describe('encodings', () => {
  const latin = Buffer.from('title,text\nForêts,\x93é\x94\n', 'latin1');

  it('asks for the encoding of a file that is not UTF-8, and uses it', async () => {
    expect(await read('a.csv', latin)).toMatchObject({
      records: [],
      problems: [{ severity: 'error', remedy: 'encoding', message: expect.stringContaining('windows-1252') }],
    });
    expect((await read('a.csv', latin, 'windows-1252')).records).toMatchObject([
      { title: 'Forêts', text: '“é”' },
    ]);
    expect((await read('a.csv', latin, 'klingon')).errors[0].message).toContain('"klingon"');
  });

  it('lets a byte-order mark outrank the option', async () => {
    const { records } = await read('a.txt', Buffer.from('\ufeffForêts', 'utf16le'), 'windows-1252');
    expect(records[0].text).toBe('Forêts');
  });

  it.each(['Peat bogs', 'Торф и болота'])('refuses UTF-16 without a mark: %s', async (text) => {
    expect(await read('a.txt', Buffer.from(text, 'utf16le'))).toMatchObject({
      records: [],
      errors: [{ remedy: 'encoding' }],
    });
  });

  it('warns of a stray NUL', async () => {
    expect(await read('a.txt', 'Peat\0bogs')).toMatchObject({
      records: [{ text: 'Peat bogs' }],
      problems: [{ severity: 'warning', message: expect.stringContaining('NUL') }],
    });
  });
});

describe('size', () => {
  const text = `${'Peat, "bog"\n'.repeat(170_000)}end`;

  it.each([
    ['a.txt', text],
    ['a.jsonl', jsonl({ text })],
    ['a.csv', `id,text\na,"${text.replaceAll('"', '""')}"\n`],
  ])('reads 2 million characters whole from %s', async (name, content) => {
    const { records, errors } = await read(name, content);
    expect(errors).toEqual([]);
    expect(records[0].text === text).toBe(true);
  });

  it('refuses a record past the limit, and reads the next', async () => {
    const long = 'a'.repeat(LIMITS.recordLength + 1);
    const expected = { ids: ['b'], errors: [{ line: 2, message: expect.stringContaining('20 million') }] };
    expect(await read('a.csv', `id,text\na,${long}\nb,x`)).toMatchObject(expected);
    expect(await read('a.jsonl', `\n${jsonl({ text: long }, { id: 'b', text: 'x' })}`)).toMatchObject(
      expected,
    );
  });
});
