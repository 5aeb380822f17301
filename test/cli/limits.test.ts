import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { LIMITS } from '../../src/core/limits';
import { PREFIXES } from '../../src/core/vocabulary/namespaces';
import { SAMPLES } from '../formats/records/samples';
import { zipOf } from '../formats/texts/support';
import { BUILT, scratchFolder } from '../support/scratch';

const scratch = scratchFolder();
const HEAP_MB = 400;

/** A process that passes the cap on its heap, or the time-out, is ended and so has no exit code of 1. */
const capped = (...args: string[]) =>
  new Promise<{ code: unknown; err: string }>((resolve) => {
    const command = [`--max-old-space-size=${HEAP_MB}`, join(BUILT, 'index.js'), ...args];
    execFile(
      process.execPath,
      [...command, '--project', scratch.newProject()],
      { timeout: 280_000 },
      (error, _, err) => resolve({ code: error?.code, err }),
    );
  });

type Content = string | Buffer | { opening: string; size: number };
type Case = [name: string, limit: string, make: () => Content];

function write(path: string, content: Content) {
  if (typeof content === 'string' || !('size' in content)) return scratch.write(path, content);
  // The rest is a hole, which takes no room on the disk.
  const file = scratch.write(path, content.opening);
  truncateSync(file, content.size);
  return file;
}

const long = () => 'a'.repeat(LIMITS.recordLength + 200_000);
const deep = (opening: string) => opening.repeat(200_000);
const tooMany = (part: string) => part.repeat(LIMITS.recordParts + 1);
const wide = (cell: string) => cell.repeat(LIMITS.columns + 1);
/** 2 GB in 2 MB: gzip files can be joined end to end. */
const gzipBomb = () => Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(10e6, ' '))));

/** An archive of 2 MB whose directory gives its one member this size. */
function stating(size: number) {
  const zip = zipOf({ 'word/document.xml': createHash('shake128', { outputLength: 2e6 }).digest() });
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

const sheet = (cell: string) =>
  zipOf({
    ...unzipSync(Buffer.from(SAMPLES['a.xlsx'])),
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData><row><c r="${cell}"><v>1</v></c></row></sheetData></worksheet>`,
  });

const dublinCore = (body: string, doctype = '') =>
  `${doctype}<dc xmlns="http://purl.org/dc/elements/1.1/"><title>${body}</title></dc>`;
const rdfXml = (body: string, doctype = '') =>
  `${doctype}<r:RDF xmlns:r="${PREFIXES.rdf}" xmlns="x:"><T><p>${body}</p></T></r:RDF>`;
const steps = (write: (step: number) => string) =>
  Array.from({ length: 12 }, (_, step) => write(step)).join('');
const ENTITIES = `<!DOCTYPE a [<!ENTITY e0 "ha">${steps((i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`)}]>`;

const DOCUMENTS: Case[] = [
  ['large.docx', '500 MB', () => ({ opening: 'PK', size: 3e9 })],
  ['large.xlsx', '500 MB', () => ({ opening: 'PK', size: 3e9 })],
  ['bomb.jsonl.gz', '400 times', gzipBomb],
  ['bomb.zip', '400 times', () => stating(2e9)],
  ['bomb.docx', '400 times', () => stating(2e9)],
  ['bomb.xlsx', '400 times', () => stating(2e9)],
  ['unpacked.docx', '400 MB', () => stating(450e6)],
  [
    'nested.zip',
    '3 levels',
    () => [1, 2, 3, 4].reduce((inner) => zipOf({ 'a.zip': inner }), zipOf({ 'a.txt': 'Peat.' })),
  ],
  ['long.txt', '20 million characters', long],
  ['long.csv', '20 million characters', () => `title\n${long()}`],
  ['long.json', '20 million characters', () => `[{"title": "${long()}"}]`],
  ['long.ris', '20 million characters', () => `TY  - JOUR\nTI  - ${long()}\nER  - \n`],
  ['long.bib', '20 million characters', () => `@book{a, title = {${long()}}}`],
  ['long.mrc', '20 million characters', long],
  ['long.xml', '20 million characters', () => dublinCore(long())],
  ['wide.csv', '16,384 columns', () => `title${wide(',a')}\nPeat`],
  ['wider.csv', '16,384 columns', () => `title${wide(',a name of some length')}\nPeat`],
  ['wide.xlsx', '16,384 columns', () => sheet('ZZZ1')],
  ['cells.csv', '500,000 quotes and separators', () => `title,text\n${','.repeat(5e6)}`],
  ['cells.txt', '500,000 quotes and separators', () => `PT\tTI\n${'\t'.repeat(5e6)}`],
  ['cells.xlsx', '30 million cells', () => sheet('XFD1000000')],
  ['values.json', '1 million values', () => `[{"title": "Peat", "a": [${tooMany('{},')}1]}]`],
  ['elements.xml', '1 million elements', () => dublinCore(tooMany('<a/>'))],
  ['lines.nbib', '1 million lines', () => `PMID- 1\n${tooMany('AU  - A\n')}`],
  ['gold.key', '100,000 lines', () => (scratch.write('documents/gold.txt', 'Peat.'), deep('bog\n'))],
  ['deep.json', '64 levels', () => deep('[')],
  ['deep.xml', '64 levels', () => dublinCore(deep('<a>'))],
  ['deep.html', '5,000 levels', () => deep('<div>')],
  ['deep.md', '100 levels', () => deep('> ')],
  ['front.md', '100,000 characters', () => `---\na: ${deep('[')}\n---\nPeat.`],
  ['entities.xml', '20 times', () => dublinCore('&e12;', ENTITIES)],
  [
    'strings.bib',
    '20 times',
    () => `@string{a = "${'peat '.repeat(20_000)}"}\n@book{b, title = a${' # a'.repeat(150)}}`,
  ],
];

it(
  'names the limit that each file of documents passes, and imports the others',
  { timeout: 300_000 },
  async () => {
    for (const [name, , make] of DOCUMENTS) write(`documents/${name}`, make());
    // Braces are counted, not recursed into, so BibTeX needs no limit on them.
    scratch.write('documents/braces.bib', `@book{a, title = {${deep('{')}Peat${deep('}')}}}`);
    const { code, err } = await capped('import', join(scratch.folder, 'documents'), '--corpus', 'c');
    expect(code, err).toBe(1);
    expect(err).toContain('Added 1 document ');
    for (const [name, limit] of DOCUMENTS)
      expect
        .soft(
          err.split('\n').find((line) => line.includes(name)),
          name,
        )
        .toContain(`the limit of ${limit}`);
  },
);

it.each<Case>([
  ['large.nt', '4 GB', () => ({ opening: '<x:a> <x:p> "a" .\n', size: 5e9 })],
  ['bomb.ttl.gz', '400 times', gzipBomb],
  ['long.ttl', '20 million characters', () => `<x:a> <x:p> "${long()}" .`],
  ['long.rdf', '20 million characters', () => rdfXml(long())],
  ['deep.ttl', '1,000 levels', () => `<x:a> <x:p> ${deep('(')}`],
  ['wide.csv', '16,384 columns', () => `Term${wide(',UF')}\nPeat`],
  ['lines.txt', '5 million lines', () => `Peat${'\n'.repeat(LIMITS.heldLines + 1)}`],
])('refuses the vocabulary %s for the limit of %s', async (name, limit, make) => {
  expect(await capped('vocabulary', 'import', write(name, make()), '--name', 'v')).toEqual({
    code: 1,
    err: expect.stringContaining(`the limit of ${limit}`),
  });
});

it('states every limit in the manual', () => {
  const page = readFileSync(join(import.meta.dirname, '../../docs/limits.md'), 'utf8');
  const spellings = (limit: number) => [
    limit.toLocaleString('en'),
    `${limit / 1e6} million`,
    `${limit / 1e6} MB`,
    `${limit / 1e9} GB`,
    `${limit / 1e9} billion`,
  ];
  const isStated = (limit: number) => spellings(limit).some((figure) => page.includes(` ${figure} `));
  expect(Object.entries(LIMITS).filter(([, limit]) => !isStated(limit))).toEqual([]);
});
