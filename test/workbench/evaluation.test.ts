import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { leadOf } from '../../src/contract/evaluation-tables';
import type { WorkbenchInput } from '../../src/contract/workbench';
import { runSideBySide } from '../../src/workbench/evaluation/side-by-side';
import { FARMING_TURTLE, farmingRecords, uriOf } from '../support/indexing-data';
import { scratchFolder } from '../support/scratch';
import { lacksSharedData, sharedData } from '../support/shared-data';
import { open, where, withWorkbench } from './support';

const { write, newProject, jsonLines } = scratchFolder();
const path = newProject();
const workbench = open(path);
const records = farmingRecords(60);
const page = { offset: 0, limit: 500 };
let vocabulary: number;
let model: number;

const add = (corpus: string, documents: object[]) =>
  workbench.call('corpora.import', { paths: [jsonLines(documents)], corpus });

const settingsFor = (corpus: string, more: Partial<WorkbenchInput<'evaluations.accuracy'>> = {}) => ({
  set: { corpus },
  vocabulary,
  contenders: [{ method: 'labels' }],
  k: 2,
  folds: 3,
  ...more,
});
const evaluate = (...args: Parameters<typeof settingsFor>) =>
  workbench.call('evaluations.accuracy', settingsFor(...args));

beforeAll(async () => {
  await add('farms', records);
  const imported = await workbench.call('vocabulary.import', {
    path: write('farming.ttl', FARMING_TURTLE),
    name: 'Farming',
  });
  vocabulary = imported.vocabulary.id;
  const sets = [{ corpus: 'farms' }];
  model = (await workbench.call('models.train', { name: 'farm', vocabulary, sets, method: 'kea' })).model.id;
});
afterAll(() => workbench.close());

describe('accuracy', () => {
  test.skipIf(lacksSharedData('../tools/score.mjs'))(
    'is what the published scorer gives the same suggestions',
    async () => {
      const { f1 } = await import(sharedData('../tools/score.mjs'));
      const unseen = farmingRecords(30, 2).map((record, i) => ({
        ...record,
        subjects: record.subjects.slice(0, 1 + (i % 2)),
      }));
      await add('unseen', unseen);
      const { contenders, warnings } = await evaluate('unseen', { contenders: [{ model }], k: 5 });
      const { documents } = await workbench.call('indexing.suggest', {
        set: { corpus: 'unseen' },
        vocabulary,
        model,
      });
      expect(contenders[0].measures.f1.value).toBeGreaterThan(0);
      expect(contenders[0].measures.f1.value).toBeCloseTo(f1(unseen, documents, 5), 12);
      expect(contenders[0].byK[9].f1).toBeCloseTo(f1(unseen, documents, 10), 12);
      expect(warnings).toEqual([]);
    },
  );

  test('cross-validates to the same figures on any number of threads', async () => {
    const settings = settingsFor('farms', {
      contenders: [{ method: 'labels' }, { method: 'kea' }],
      learningCurve: true,
    });
    const { contenders, comparisons, reach } = await workbench.call('evaluations.accuracy', settings);
    const kea = contenders.find(({ id }) => id === 'kea')!;
    expect(kea.learning.map(({ documents }) => documents)).toEqual([5, 10, 20, 40]);
    expect(kea.learning[3].f1).toEqual(kea.measures.f1);
    expect(comparisons[0].difference.value).toBeCloseTo(
      contenders[0].measures.f1.value - contenders[1].measures.f1.value,
      12,
    );
    expect(reach).toBe(0.5);
    const copy = await withWorkbench(
      newProject(),
      async (alone) => {
        await alone.call('corpora.import', { paths: [jsonLines(records)], corpus: 'farms' });
        await alone.call('vocabulary.import', {
          path: write('farming.ttl', FARMING_TURTLE),
          name: 'Farming',
        });
        return alone.call('evaluations.accuracy', settings);
      },
      1,
    );
    expect(copy.contenders).toEqual(contenders);
  });

  test('lists what is missed and wrongly given, with the documents', async () => {
    const { id, contenders } = await evaluate('farms', { k: 5 });
    expect(contenders[0].missed.map(({ label, onlyFirst }) => [label, onlyFirst])).toEqual(
      ['Beekeeping', 'Dairy farming', 'Forestry', 'Wetlands'].map((label) => [label, 15]),
    );
    expect(contenders[0].wronglyGiven[0]).toMatchObject({ label: 'Research', onlySecond: 60, both: 0 });
    const documents = (by: 'first' | 'second') =>
      workbench.call('evaluations.documents', {
        id,
        contender: 0,
        disputed: { answer: uriOf('Wetlands'), by },
        ...page,
      });
    const { total, rows } = await documents('first');
    expect([total, (await documents('second')).total]).toEqual([15, 0]);
    expect(rows[0]).toMatchObject({ id: 'farm-1-1', f1: 2 / 7, onlyFirst: ['Wetlands'] });
  });

  test('warns of documents that a model was trained on, also in another corpus, but not of namesakes', async () => {
    const namesakes = records.slice(10, 20).map(({ id }, i) => ({ ...records[i], id }));
    await add('mixed', [...records.slice(0, 7), ...namesakes]);
    const { warnings, contenders } = await evaluate('mixed', { contenders: [{ model }] });
    expect(contenders[0].seen).toBe(7);
    const both = await evaluate('mixed', { contenders: [{ model }, { method: 'labels' }] });
    expect(leadOf(both.comparisons[0], both.contenders)).toBe('unfair test');
    expect(warnings).toEqual([expect.stringContaining('“farm” was trained on 7 of these 17 documents')]);
  });

  test('says what it left out, and why it cannot go on', async () => {
    const subjects = [['Fens', 'Astronomy'], ['Honey'], ['Astronomy'], []];
    await add(
      'few',
      subjects.map((list, i) => ({ ...records[i], subjects: list })),
    );
    const { documents, notes } = await evaluate('few');
    expect(documents).toBe(2);
    expect(notes.join(' ')).toMatch(/Left out 2 of 4 documents.*“Astronomy”/);
    await expect(evaluate('few', { contenders: [{ method: 'kea' }] })).rejects.toThrow(
      'cannot be cross-validated on 2 indexed documents',
    );
    const set = { corpus: 'few', where: where('id', 'farm-1-3') };
    await expect(evaluate('few', { set })).rejects.toThrow(/No document has subjects.*“Astronomy”/);
  });

  test('is kept until it is deleted, and not if it is cancelled', async () => {
    const made = await evaluate('farms');
    const stop = new AbortController();
    const cancelled = workbench.call(
      'evaluations.accuracy',
      settingsFor('farms', { contenders: [{ method: 'kea' }] }),
      {
        signal: stop.signal,
        onProgress: ({ stage }) => stage === 'Training and testing' && stop.abort(),
      },
    );
    await expect(cancelled).rejects.toMatchObject({ kind: 'cancelled' });
    expect((await workbench.call('evaluations.list', {}))[0].id).toBe(made.id);
    expect(await workbench.call('evaluations.open', { id: made.id })).toEqual(made);
    await workbench.call('evaluations.delete', { id: made.id });
    await expect(workbench.call('evaluations.open', { id: made.id })).rejects.toThrow('no longer');
  });
});

test('a round that fails stops the others, and its error is the one reported', async () => {
  const untilStopped = ({ signal }: { signal?: AbortSignal }) =>
    new Promise((_, reject) => signal?.addEventListener('abort', () => reject(new Error('stopped'))));
  const pieces = [untilStopped, () => Promise.reject(new Error('the cause'))].map((run) => ({
    weight: 1,
    run,
  }));
  await expect(runSideBySide(pieces, 2, 'Testing', {})).rejects.toThrow('the cause');
});

describe('consistency', () => {
  type Indexer = WorkbenchInput<'evaluations.consistency'>['indexers'][0];
  const inRecords = (corpus: string): Indexer => ({ set: { corpus }, source: { from: 'record' } });
  const compare = (first: Indexer, second: Indexer) =>
    workbench.call('evaluations.consistency', { vocabulary, indexers: [first, second] });

  test('matches two sets of records by id, and a label with its URI', async () => {
    await add('theirs', [
      { ...records[1], subjects: ['Apiculture'], second: 'Beekeeping; Research' },
      { ...records[0], title: 'Something else' },
    ]);
    const found = await compare(inRecords('farms'), inRecords('theirs'));
    expect(found.rolling.value).toBeCloseTo((1 + 2 / 3) / 2);
    expect(found.hooper.value).toBeCloseTo((1 + 1 / 2) / 2);
    expect(found.disagreements).toMatchObject([{ answer: records[1].subjects[0], onlyFirst: 1 }]);
    expect([...found.warnings, ...found.notes].join(' ')).toMatch(
      /titles differ in 1 pair.*Left out 58 documents/,
    );
    const field = await compare(inRecords('theirs'), {
      set: { corpus: 'theirs' },
      source: { from: 'field', field: 'second' },
    });
    expect([field.documents, field.hooper.value]).toEqual([1, 0.5]);
  });

  test('compares two people’s finished reviews', async () => {
    const reviewed = async (by: string, accepted: string[]): Promise<Indexer> => {
      const set = { corpus: `copy for ${by}` };
      await add(
        set.corpus,
        records.slice(0, 2).map((record) => ({ ...record, subjects: [] })),
      );
      await workbench.call('review.sign', { name: by });
      const { id: batch } = await workbench.call('batches.create', {
        name: by,
        set,
        vocabularies: [{ vocabulary }],
      });
      const { rows } = await workbench.call('documents.page', { set, ...page });
      for (const { number: document } of rows)
        for (const name of accepted)
          await workbench.call('review.decide', { batch, document, vocabulary, accept: uriOf(name) });
      await workbench.call('review.finish', { batch, document: rows[0].number });
      return { set, source: { from: 'review', by } };
    };
    const [first, second] = [
      await reviewed('A', ['Fens', 'Wetlands']),
      await reviewed('B', ['Fens', 'Honey']),
    ];
    expect(await workbench.call('evaluations.reviewers', { vocabulary })).toEqual(['A', 'B']);
    expect(await compare(first, second)).toMatchObject({ documents: 1, rolling: { value: 0.5 } });
    await expect(compare(first, { ...second, source: first.source })).rejects.toThrow(
      'Only finished reviews',
    );
    const anyone = { ...first, source: { from: 'review' as const, by: null } };
    await expect(compare(first, anyone)).rejects.toThrow('Both indexers are the same');
    const accuracy = await evaluate('copy for A');
    expect([accuracy.documents, accuracy.notes.at(-1)]).toEqual([1, expect.stringContaining('review alone')]);
  });

  test('shows the ids when none match', async () => {
    await add('strangers', farmingRecords(1, 9));
    await expect(compare(inRecords('farms'), inRecords('strangers'))).rejects.toThrow(
      /matched by id.*“farm-1-1”.*“farm-9-1”/,
    );
  });
});
