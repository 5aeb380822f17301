import { expect, it } from 'vitest';
import { farmingKeywords } from '../support/indexing-data';
import { scratchFolder } from '../support/scratch';
import { withWorkbench } from '../workbench/support';
import { commandIn, lines } from './headword';

const { folder, newProject, jsonLines } = scratchFolder();
const headword = commandIn(folder);

it('extracts from a file: a line for each document, less what is blocked, with a note on its size', async () => {
  const report = 'The annual report gives the annual rainfall. The annual report is short.';
  const file = jsonLines(
    ['', 'of the', 'Peat.', report].map((text, i) => ({ id: `d${i}`, text, language: 'en' })),
  );
  const { code, out, err } = await headword(
    'extract',
    file,
    '--method=tfidf',
    '--block',
    'Annual reports',
    '--format=jsonl',
  );
  expect({ code, err }).toEqual({
    code: 0,
    err: expect.stringContaining('note: With fewer than 20 documents'),
  });
  expect(lines(out).slice(0, 3)).toEqual([
    { id: 'd0', keywords: [] },
    { id: 'd1', keywords: [] },
    { id: 'd2', keywords: [{ term: 'Peat', score: expect.any(Number) }] },
  ]);
  expect(out).toContain('"annual rainfall"');
  expect(out).not.toContain('"annual report"');
});

it('trains without a vocabulary, lists the model, and extracts with it', async () => {
  const project = newProject();
  const run = (...args: string[]) => headword(...args, '--project', project);
  const records = farmingKeywords(20);
  await withWorkbench(project, (workbench) =>
    workbench.call('corpora.import', { paths: [jsonLines(records)], corpus: 'farms' }),
  );
  expect(
    await run('train', 'farms', '--model', 'm', '--method', 'maui', '--option', 'trees=5'),
  ).toMatchObject({
    code: 0,
    out: '',
    err: expect.stringContaining('F1@10 on 4 held-out'),
  });
  const [listed, extracted, indexed, untrained] = await Promise.all([
    run('models', 'list', '--format=jsonl'),
    run('extract', 'farms', '--model=m', '-k', '1', '--where', 'id=farm-1-2', '--format=csv'),
    run('index', 'farms', '--model=m'),
    run('extract', 'farms', '--method=maui'),
  ]);
  expect(lines(listed.out)).toMatchObject([{ name: 'm', kind: 'keyphrases', method: 'maui', k: 10 }]);
  expect(extracted.out).toMatch(
    new RegExp(`id,keywords,scores\\s+farm-1-2,${records[1].keywords[0]},[\\d.]+\\s*$`),
  );
  expect(indexed).toMatchObject({ code: 2, err: expect.stringContaining('Use it with extract') });
  expect(untrained).toMatchObject({ code: 2, err: expect.stringContaining('must be trained first') });
});

it('searches a file, though a temporary project is otherwise left without a search index', async () => {
  const file = jsonLines(
    ['Peat bogs.', 'Salt marshes.'].map((text, i) => ({ id: `d${i}`, text, language: 'en' })),
  );
  const { out } = await headword('extract', file, '--search=marsh', '--format=jsonl');
  expect(lines(out).map(({ id }) => id)).toEqual(['d1']);
});
