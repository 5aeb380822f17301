import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import type { Extracting } from '../../../src/contract/extraction';
import { Decoder } from '../../../src/workbench/neural/decoder';
import type { Workbench } from '../../../src/workbench/workbench';
import { commandIn, lines } from '../../cli/headword';
import { GENERATION_MODELS, testGenerationModel } from '../../support/generation-model';
import { lacksTestModel, TEST_MODELS } from '../../support/neural-model';
import { scratchFolder } from '../../support/scratch';
import { open, withWorkbench } from '../support';

const { folder, newProject, jsonLines } = scratchFolder();
const headword = commandIn(folder);
afterAll(() => void vi.unstubAllEnvs());

const BOG = 'Drained peat bogs release carbon dioxide, and rewetting them slows climate change.';
const NEW = [{ id: 'bog', text: BOG, keywords: ['peatland emissions'], language: 'en' }];
const LABELLED = [
  [
    'Blocking ditches raises the water table of a peat bog and keeps its carbon stored.',
    'wetland restoration',
  ],
  ['Mosses grow slowly in raised bogs, where dead plants turn into peat.', 'peat bogs'],
  ['The central bank raised interest rates to curb rising prices.', 'monetary policy'],
  ['The striker scored twice in the second half of the cup final.', 'cup final'],
  ['Physicians treat heart disease with drugs that lower blood pressure.', 'heart disease'],
  [BOG, 'peatland emissions'],
].map(([text, keyword], i) => ({ id: `d${i}`, text, keywords: [keyword], language: 'en' }));

it('says what to install, and marks the methods that need it', async () => {
  expect(await headword('extract', jsonLines(NEW), '--method=embedrank')).toMatchObject({
    code: 1,
    err: expect.stringContaining('headword models install Xenova/all-MiniLM-L6-v2'),
  });
  const methods = await withWorkbench(newProject(), (workbench) => workbench.call('extraction.methods', {}));
  const lacking = methods
    .filter(({ lacks }) => lacks.length > 0)
    .map(({ id, lacks }) => `${id}: ${lacks.join()}`);
  expect(lacking).toEqual([
    'embedrank: embedding',
    'generate: embedding,generation',
    'generate-borrow: embedding,generation',
  ]);
});

describe.skipIf(lacksTestModel())('with an embedding model', () => {
  const project = newProject();
  const set = { corpus: 'new' };
  const borrowing = { method: 'generate-borrow', options: { answers: 0 } };
  let workbench: Workbench;
  let using: Extracting;
  const extract = async (chosen: Extracting) =>
    (await workbench.call('extraction.run', { set, using: chosen })).documents[0].keywords;

  beforeAll(async () => {
    vi.stubEnv('HEADWORD_MODELS', TEST_MODELS);
    workbench = open(project, 1);
    await workbench.call('corpora.import', { paths: [jsonLines(NEW)], corpus: 'new' });
    await workbench.call('corpora.import', { paths: [jsonLines(LABELLED)], corpus: 'labelled' });
    const { model } = await workbench.call('models.train', {
      name: 'lender',
      ...borrowing,
      sets: [{ corpus: 'labelled' }],
    });
    using = { model: model.id };
    expect(model.embedder?.name).toBe('Xenova/all-MiniLM-L6-v2');
  });
  afterAll(() => workbench.close());

  it('borrows from similar documents, and never from the document itself or its copy', async () => {
    expect(await extract(using)).toEqual([
      { term: 'peat bogs', score: expect.any(Number) },
      { term: 'wetland restoration', score: expect.any(Number), absent: true },
    ]);
  });

  it('gives the same on the screen, in a run and for pasted text, of which it keeps no vector', async () => {
    const terms = (phrases: { term: string }[]) => phrases.map(({ term }) => term);
    const expected = terms(await extract(using));
    const run = await workbench.call('keyphrases.run', { set, using, k: 10 });
    const [row] = (await workbench.call('keyphrases.results', { run: run.id, offset: 0, limit: 1 })).rows;
    const { lists } = await workbench.call('keyphrases.find', {
      set,
      document: row.number,
      using: [using],
      k: 10,
    });
    await workbench.call('neural.clearCache', {});
    const pasted = await workbench.call('keyphrases.try', { text: BOG, language: 'en', using, k: 10 });
    expect([row.phrases, lists[0], pasted.phrases].map(terms)).toEqual([expected, expected, expected]);
    expect(row.phrases.map(({ absent }) => absent)).toEqual([undefined, true]);
    expect(lists[0].map(({ highlights }) => highlights.length)).toEqual([1, 0]);
    expect((await workbench.call('neural.cache', {})).vectors).toBe(0);
    const path = join(folder, 'run.csv');
    await workbench.call('keyphrases.export', { run: run.id, rows: 'phrases', path });
    expect(readFileSync(path, 'utf8')).toMatch(/wetland restoration,[\d.]+,(false|no)/i);
  });

  it('evaluates untrained and cross-validated methods', async () => {
    const contenders = [{ method: 'embedrank', options: {} }, borrowing];
    const evaluation = await workbench.call('evaluations.keyphrases', {
      set: { corpus: 'labelled' },
      contenders,
      folds: 6,
    });
    expect(JSON.stringify(evaluation)).toMatch(/"tested":"untrained".*"tested":"cross-validated"/);
  });

  it('asks for a generation model, and for the embedding model that a trained one has lost', async () => {
    await expect(extract({ method: 'generate', options: {} })).rejects.toThrow(
      'install Xenova/flan-t5-small',
    );
    vi.unstubAllEnvs();
    const args = ['extract', 'new', '--project', project, '--model=lender'];
    expect((await headword(...args)).err).toContain(
      '“lender” was trained with “Xenova/all-MiniLM-L6-v2”, which is not installed',
    );
    vi.stubEnv('HEADWORD_MODELS', TEST_MODELS);
    expect((await headword(...args, '--format=csv')).out).toMatch(
      /scores,absent\r?\n.*,wetland restoration\s*$/,
    );
  });
});

const model = testGenerationModel();

describe.skipIf(!model)('with a generation model', () => {
  it('answers with its cache as the transformers library does without one', async () => {
    const decoder = await Decoder.load(model!, 1);
    const question = {
      instruction: 'What is the topic of this text?',
      text: BOG,
      answers: 5,
      mostTokens: 10,
    };
    const expected = {
      'Climate change': -1.817,
      'Carbon dioxide': -2.175,
      'Peat bog': -4.009,
      Forestry: -4.492,
      Poverty: -5.107,
    };
    expect(await decoder.answer(question, () => {})).toEqual(
      Object.entries(expected).map(([text, chance]) => ({ text, logChance: expect.closeTo(chance, 2) })),
    );
    expect(await decoder.answer({ ...question, mostTokens: 2 }, () => {})).toHaveLength(3);
    await decoder.release();
  });

  it('generates distinct phrases, and marks just those that are not in the text', async () => {
    vi.stubEnv('HEADWORD_MODELS', GENERATION_MODELS);
    const file = jsonLines([...NEW, { id: 'empty', text: '', language: 'en' }]);
    const { out } = await headword(
      'extract',
      file,
      '--method=generate',
      '--option=answers=12',
      '--format=jsonl',
    );
    const [found, none] = lines(out).map(({ keywords }) => keywords as { term: string; absent?: true }[]);
    expect(none).toEqual([]);
    const terms = found.map(({ term }) => term.toLowerCase());
    expect(terms).toEqual([...new Set(terms)]);
    expect(terms).toContain('climate change');
    expect(terms).not.toContain('poverty');
    expect(found.map(({ absent }) => !absent)).toEqual(terms.map((term) => BOG.toLowerCase().includes(term)));
    expect(found.some(({ absent }) => absent)).toBe(true);
  });
});
