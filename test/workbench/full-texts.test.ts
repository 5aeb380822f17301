import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { LIMITS } from '../../src/core/limits';
import { readDocuments } from '../../src/formats/documents/read-documents';
import { ReadingThreads, type ReadingLimits } from '../../src/workbench/corpora/reading-threads';
import { endlessPdf, hungryPdf, makePaper } from '../support/make-pdf';
import { BUILT, scratchFolder } from '../support/scratch';
import { withWorkbench } from './support';

const scratch = scratchFolder();
const paper = (n: number, pages = 1) =>
  makePaper(
    `Survey number ${n}`,
    ...Array.from({ length: pages }, (_, page) => `Nothing grew on plot ${'abc'[page % 3]}. `.repeat(30)),
  );
const folderWith = (name: string, files: Record<string, string | Buffer>) =>
  Object.entries(files).map(([file, content]) => dirname(scratch.write(`${name}/${file}`, content)))[0];

async function readOnThreads(folder: string, count: number, limits: Partial<ReadingLimits> = {}) {
  const threads = new ReadingThreads(join(BUILT, 'reader.js'), count, { ...LIMITS, ...limits });
  const batches = await Array.fromAsync(readDocuments([folder], {}, { readApart: threads.read })).finally(
    () => threads.close(),
  );
  return batches
    .flatMap(({ items }) => items)
    .map((item) => ('record' in item ? item.record.id : item.problem.message));
}

it('keeps the order of the files on any number of threads', async () => {
  const ids = Array.from({ length: 60 }, (_, n) => `d${n + 10}`);
  const files = ids.map((id, n) =>
    n % 4 === 3 ? [`${id}.txt`, 'Peat.'] : [`${id}.pdf`, paper(n, n % 10 ? 1 : 30)],
  );
  const folder = folderWith('order', Object.fromEntries(files));
  for (const count of [1, 3]) expect(await readOnThreads(folder, count)).toEqual(ids);
});

it('gives up an endless file, and reads the others', async () => {
  const folder = folderWith('endless', { 'a.pdf': paper(1), 'b.pdf': endlessPdf(), 'c.pdf': paper(2) });
  expect(await readOnThreads(folder, 1, { readingSeconds: 6 })).toEqual([
    'a',
    expect.stringContaining('limit of 6 seconds'),
    'c',
  ]);
});

it('gives up a file that takes too much memory, and reads the others', async () => {
  const folder = folderWith('hungry', { 'a.pdf': hungryPdf(), 'b.pdf': paper(1) });
  expect(await readOnThreads(folder, 1, { readingBytes: 150e6 })).toEqual([
    expect.stringContaining('memory'),
    'b',
  ]);
});

it('is cancelled in the middle of an endless file', () =>
  withWorkbench(scratch.newProject(), async (workbench) => {
    const paths = [
      folderWith('cancel', { 'a.pdf': endlessPdf(), 'b.pdf': endlessPdf(), 'c.pdf': endlessPdf() }),
    ];
    const report = await workbench.call(
      'corpora.import',
      { paths, corpus: 'c' },
      { signal: AbortSignal.timeout(1500) },
    );
    expect(report).toMatchObject({ cancelled: true, added: 0, errors: 0 });
  }));

it('reports a joined PDF, does not open it again on resuming, and quotes it by page', () =>
  withWorkbench(scratch.newProject(), async (workbench) => {
    const text = [
      'The survey began in the dry summer of that year.',
      'We found a raised bog. A raised bog holds water. Cut no raised bog.',
    ];
    const folder = folderWith('joined', {
      'x.pdf': makePaper('Printed title', ...text),
      'refs.jsonl':
        '{"id":"r","title":"Mires","attachments":"x.pdf","set":"a"}\n{"id":"s","text":"The ferry ran again in April.","set":"b"}',
    });
    const request = { paths: [folder], corpus: 'c' };
    expect(await workbench.call('corpora.import', request)).toMatchObject({
      added: 2,
      errors: 0,
      outcomes: { joined: 1, read: 1 },
    });
    expect(await workbench.call('corpora.import', request)).toMatchObject({
      added: 0,
      unchanged: 2,
      errors: 0,
    });
    scratch.write('joined/x.pdf', 'No longer a PDF.');
    expect(await workbench.call('corpora.import', { ...request, resume: true })).toMatchObject({
      unchanged: 2,
      errors: 0,
    });

    const settings = { target: { corpus: 'c', where: [{ field: 'set', value: 'a' }] } };
    const { keywords } = await workbench.call('selection.run', settings);
    const { key } = keywords.find(({ term }) => term.includes('bog'))!;
    const { rows } = await workbench.call('selection.passages', {
      source: { settings },
      key,
      offset: 0,
      limit: 5,
    });
    expect(rows.map(({ page }) => page)).toEqual([2, 2, 2]);
  }));
