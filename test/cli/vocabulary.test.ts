import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatTable } from '../../src/cli/terminal';
import { scratchFolder } from '../support/scratch';
import { TURTLE_PREFIXES } from '../workbench/vocabulary/stored';
import { commandIn, lines } from './headword';

const { folder, write, newProject } = scratchFolder();
const temporary = join(folder, 'tmp');
mkdirSync(temporary);
const vocabulary = (...args: string[]) => commandIn(temporary)('vocabulary', ...args);
const turtle = (name: string, text: string) => write(name, TURTLE_PREFIXES + text);

const LAND = ':wet skos:prefLabel "Wetlands"@en . :bog skos:prefLabel "Bogs"@en ; skos:broader :wet .';
const land = turtle('land.ttl', LAND);
const faulty = turtle('faulty.ttl', `${LAND} :bog skos:prefLabel "Mires"@en .`);
const broken = turtle('broken.ttl', `${LAND}\n:fen skos:prefLabel "Fe`);

describe('vocabulary import', () => {
  it('creates the project, warns of faults, and takes a second file as a new edition', async () => {
    const project = ['--project', newProject()];
    const into = [...project, '--name', 'Land', '--format', 'jsonl'];
    const first = await vocabulary('import', faulty, ...into);
    expect([first.code, first.out]).toEqual([0, '']);
    expect(first.err).toMatch(/^Imported “Land” \(Turtle\): 2 concepts in 4 triples\.\nwarning: .*S14/);

    const dry = await vocabulary('import', land, ...into, '--dry-run');
    expect(lines(dry.out)).toMatchObject([
      { uri: 'x:bog', change: 'changed', action: 'remove', value: 'Mires' },
    ]);
    expect((await vocabulary('check', 'land', ...project)).code).toBe(1);
    expect(await vocabulary('import', land, ...into)).toMatchObject({ code: 0, out: dry.out });
    expect((await vocabulary('import', land, ...into)).err).toContain('nothing changed');
    expect(lines((await vocabulary('list', ...project, '--format', 'jsonl')).out)).toMatchObject([
      { name: 'Land', concepts: 2, triples: 3, languages: ['en'] },
    ]);
  });

  it('leaves the project as it was after a refusal or a dry run', async () => {
    const project = newProject();
    const into = (name: string) => ['--project', project, '--name', name];
    expect(await vocabulary('import', broken, ...into('Land'))).toMatchObject({
      code: 1,
      err: expect.stringMatching(/^error: broken\.ttl: .*line 5.*\n$/i),
    });
    expect((await vocabulary('import', land, ...into('Land'), '--dry-run')).err).toContain('Would import');
    expect(existsSync(project)).toBe(false);

    await vocabulary('import', land, ...into('Land'));
    const before = readFileSync(project);
    expect((await vocabulary('import', broken, ...into('Land'))).code).toBe(1);
    expect((await vocabulary('import', land, ...into('Other'), '--dry-run')).code).toBe(0);
    expect(readFileSync(project).equals(before)).toBe(true);
  });
});

describe('vocabulary export', () => {
  const exported = async (source: string, name: string, ...options: string[]) => {
    const output = join(folder, name);
    expect(await vocabulary('export', source, '--output', output, ...options)).toMatchObject({
      code: 0,
      out: '',
    });
    return readFileSync(output, 'utf8');
  };

  it('writes a file as it is, for Skosmos, or as a display', async () => {
    expect((await exported(land, 'plain.nt')).trim().split('\n')).toHaveLength(3);
    expect(await exported(land, 'published.ttl', '--publish')).toContain('skos:hasTopConcept :wet');
    expect(await exported(land, 'tree.html', '--display', 'hierarchical')).toContain('Hierarchical display');
    expect(readdirSync(temporary)).toEqual([]);
  });

  it('reads a file with the base, language and encoding given', async () => {
    const list = write('liste.txt', Buffer.from('Étang\nFleuve\n', 'latin1'));
    const reading = [
      '--base',
      'https://example.org/eau/',
      '--language',
      'French',
      '--encoding',
      'windows-1252',
    ];
    expect(await exported(list, 'liste.nt', ...reading)).toMatch(
      /^<https:\/\/example\.org\/eau\/.*"Étang"@fr/m,
    );
  });
});

describe('vocabulary check', () => {
  it('lists findings in each format, and exits 1 only on an integrity error', async () => {
    const { code, out } = await vocabulary('check', faulty, '--format', 'jsonl');
    expect([code, lines(out)[0]]).toEqual([
      1,
      { check: 'S14', severity: 'error', resources: ['x:bog'], message: expect.stringContaining('Mires') },
    ]);
    expect((await vocabulary('check', faulty, '--errors-only')).out).toMatch(
      /^check +severity +resource +message\nS14 +error +x:bog .*\n$/,
    );
    const output = join(folder, 'findings.csv');
    expect(await vocabulary('check', faulty, '--output', output)).toMatchObject({ code: 1, out: '' });
    expect(readFileSync(output, 'utf8')).toMatch(/^\ufeffcheck,severity,resources,message\nS14,error,x:bog,/);
    expect((await vocabulary('check', land)).code).toBe(0);
  });

  it('can lay out as many findings as a national vocabulary has', () => {
    const table = formatTable([{ heading: 'n', cell: String }], Array(200_000).fill(1));
    expect(table).toHaveLength(2 * 200_001);
  });
});

it.each([
  [2, 'import', land, '--project', newProject()],
  [2, 'import', land, '--project', newProject(), '--name', ' '],
  [2, 'check', land, '--base', 'no uri'],
  [2, 'check', land, '--language', 'Elvish'],
  [2, 'export', land, '--output', join(folder, 'land.docx')],
  [2, 'export', land, '--output', join(folder, 'land.html'), '--publish'],
  [1, 'export', land, '--output', join(folder, 'missing/land.ttl')],
  [1, 'check', join(folder, 'missing.ttl')],
  [1, 'check', 'Land', '--project', newProject()],
])('exits %i with one line for a bad %s (case %#)', async (code, ...args) => {
  expect(await vocabulary(...args)).toEqual({ code, out: '', err: expect.stringMatching(/^error: .*\n$/) });
});
