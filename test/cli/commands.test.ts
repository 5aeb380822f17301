import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { SAMPLE, scratchFolder } from '../support/scratch';
import { commandIn, lines } from './headword';

const scratch = scratchFolder();
const project = scratch.newProject();
const temporary = join(scratch.folder, 'tmp');
const PEATLANDS = ['select', 'sample', '--project', project, '--where', 'subject=Peatlands'];

const headword = commandIn(temporary);

beforeAll(async () => {
  mkdirSync(temporary);
  expect(await headword('import', SAMPLE, '--project', project, '--corpus', 'sample')).toEqual({
    code: 0,
    out: '',
    err: 'Added 152 documents to “sample”.\n',
  });
});

describe('select', () => {
  it('prints a table of 20, with notes on standard error', async () => {
    const { code, out, err } = await headword(...PEATLANDS);
    expect([code, out.trimEnd().split('\n').length]).toEqual([0, 21]);
    expect(out).toMatch(/^rank +term +score +count +documents/);
    expect(err).toMatch(/^(note: .*\n)*$/);
  });

  it('prints JSON Lines, the same from a file as from a project', async () => {
    const options = ['-k', '5', '--format', 'jsonl'];
    const { out } = await headword(...PEATLANDS, ...options);
    expect(lines(out).map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5]);
    expect(Object.keys(lines(out)[0]).slice(0, 6)).toEqual([
      'rank',
      'term',
      'score',
      'count',
      'documents',
      'variants',
    ]);
    expect(
      (await headword('select', SAMPLE, '--where', 'subject=peatlands', '--workers', '1', ...options)).out,
    ).toBe(out);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it('takes a folder as the target and another as the context', async () => {
    for (const n of [1, 2, 3]) {
      scratch.write(`bogs/${n}.txt`, `Report ${n} covers the raised bog and the budget.`);
      scratch.write(`roads/${n}.txt`, `Paper ${n} covers the cycle lane, the budget and the report.`);
    }
    const { out } = await headword(
      'select',
      join(scratch.folder, 'bogs'),
      '--context',
      join(scratch.folder, 'roads'),
      '--format',
      'jsonl',
    );
    expect(lines(out)[0]).toMatchObject({ term: 'raised bog', count: 3, context_count: 0 });
    expect(lines(out).find(({ term }) => term === 'budget').context_count).toBe(3);
  });

  it('shows supplied entries as written, but as text in a spreadsheet and on a terminal', async () => {
    const list = ['--candidates', scratch.write('list.txt', '=Water Tables\npeat\u001b\nzebra\n')];
    const output = join(scratch.folder, 'out.csv');
    expect(await headword(...PEATLANDS, ...list, '--output', output)).toMatchObject({ code: 0, out: '' });
    expect(readFileSync(output, 'utf8')).toContain("'=Water Tables");
    const { out } = await headword(...PEATLANDS, ...list);
    expect([out.includes('=Water Tables'), out.includes('\u001b'), out.trim().split('\n').length]).toEqual([
      true,
      false,
      3,
    ]);
  });

  it.each<[string[], number, RegExp]>([
    [['--lambda', '1.5'], 2, /λ \(lambda\) must be/],
    [['--lambda', 'high'], 2, /λ \(lambda\) must be/],
    [['-k', '2.5'], 2, /whole number/],
    [['--method', 'best'], 2, /kl-mm/],
    [['--where', 'subject'], 2, /FIELD=VALUE/],
    [['--output', 'a.pdf'], 2, /\.csv, \.jsonl or \.html/],
    [['--where', 'colour=red'], 1, /no field named “colour”/],
    [['--where', 'year=1900'], 1, /target is empty/],
    [['--context', 'other'], 1, /no corpus named “other”/],
    [['--candidates', 'absent.txt'], 1, /absent\.txt/],
  ])('refuses %j and leaves the project as it was', async (args, code, message) => {
    const before = readFileSync(project);
    const result = await headword(...PEATLANDS, ...args);
    expect(result).toEqual({ code, out: '', err: expect.stringMatching(message) });
    expect(result.err).not.toMatch(/\n\s+at /);
    expect(readFileSync(project).equals(before)).toBe(true);
  });

  it('takes candidates from a vocabulary file: its current labels in the language, as written', async () => {
    const turtle = scratch.write(
      'terms.ttl',
      `@prefix : <http://www.w3.org/2004/02/skos/core#> .
      <a> :prefLabel "Water Tables"@en-GB, "drainage"@fr ; :altLabel "Fens" ; :hiddenLabel "peat"@en .
      <b> :prefLabel "Rewetting"@en ; <http://www.w3.org/2002/07/owl#deprecated> true .`,
    );
    const { code, out } = await headword(...PEATLANDS, '--candidates', turtle, '--format', 'jsonl');
    expect([
      code,
      lines(out)
        .map(({ term }) => term)
        .sort(),
    ]).toEqual([0, ['Fens', 'Water Tables']]);
  });

  it.each([
    ['rows.csv', 'prefLabel,altLabel,broader\nWater Tables,,\nMires,Fens,Water Tables\n'],
    ['tagged.txt', 'Water Tables\n  NT Mires\n\nMires\n  UF Fens\n  BT Water Tables\n'],
    ['commented.txt', '# Peat\nWater Tables\nFens\n'],
    ['annif.tsv', '<http://example.org/1>\tWater Tables\n<http://example.org/2>\tFens\n'],
  ])('takes candidates from %s, without its layout', async (name, content) => {
    const { out } = await headword(
      ...PEATLANDS,
      '--candidates',
      scratch.write(name, content),
      '--format',
      'jsonl',
    );
    expect(
      lines(out)
        .map(({ term }) => term)
        .sort(),
    ).toEqual(['Fens', 'Water Tables']);
  });

  it('finds a candidate without its qualifier, unless it has a namesake', async () => {
    const list = scratch.write('qualified.txt', 'Water tables (hydrology)\nFens (wetlands)\nFens (region)\n');
    for (const more of [[], ['--source', 'noun-phrases', '--pin', 'Water tables (hydrology)']]) {
      const { out } = await headword(...PEATLANDS, '--candidates', list, ...more, '--format', 'jsonl');
      const terms = lines(out).map(({ term }) => term);
      expect(terms.filter((term) => term.includes('('))).toEqual(['Water tables (hydrology)']);
    }
  });

  it('takes candidates from a vocabulary of the project, by name', async () => {
    await headword(
      'vocabulary',
      'import',
      scratch.write('own.txt', 'Water Tables\nZebras\n'),
      '--project',
      project,
      '--name',
      'Own',
    );
    const { out } = await headword(...PEATLANDS, '--candidates', 'Own', '--format', 'jsonl');
    expect(lines(out)).toMatchObject([{ term: 'Water Tables' }]);
  });

  it.each([
    ['cut.ttl', '<a> <http://www.w3.org/2004/02/skos/core#prefLabel> "peat', /cut\.ttl: Line 1/],
    ['fr.ttl', '<a> <http://www.w3.org/2004/02/skos/core#prefLabel> "tourbe"@fr .', /in English.*no label/],
    ['old.txt', Buffer.from('Étang\nPeat\n', 'latin1'), /Save it as UTF-8, or import it as a vocabulary/],
    ['terms.pdf', '%PDF-1.4', /one term a line/],
  ])('says why %s gives no candidates', async (name, content, message) => {
    expect(await headword(...PEATLANDS, '--candidates', scratch.write(name, content))).toMatchObject({
      code: 1,
      err: expect.stringMatching(message),
    });
  });

  it('says that an empty folder is an empty target', async () => {
    expect(await headword('select', scratch.write('empty/.hidden', '').replace('.hidden', ''))).toMatchObject(
      {
        code: 1,
        err: expect.stringContaining('target is empty'),
      },
    );
  });
});

describe('import', () => {
  it('keeps what it could read, names the rest, and exits 1', async () => {
    const broken = scratch.write('broken.jsonl', '{"text": "raised bog"}\nnot json\n');
    const own = scratch.newProject();
    const { code, err } = await headword('import', broken, '--project', own, '--corpus', 'c');
    expect([code, err]).toEqual([1, expect.stringMatching(/broken\.jsonl, line 2: .*\nAdded 1 document/)]);
    expect((await headword('select', 'c', '--project', own)).out).toContain('bog');
  });

  it('leaves no project behind when it reads nothing', async () => {
    const own = scratch.newProject();
    expect((await headword('import', 'absent.csv', '--project', own, '--corpus', 'c')).code).toBe(1);
    expect(existsSync(own)).toBe(false);
  });

  it('refuses to write into a file that is no project', async () => {
    const notes = scratch.write('notes.txt', 'My notes');
    expect(await headword('import', SAMPLE, '--project', notes, '--corpus', 'c')).toMatchObject({
      code: 1,
      err: expect.stringContaining('not a Headword project'),
    });
    expect(readFileSync(notes, 'utf8')).toBe('My notes');
  });

  it('needs a project and a corpus', async () => expect((await headword('import', SAMPLE)).code).toBe(2));
});
