import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { KeyphraseResult } from '../../src/contract/evaluation';
import { scoreTable, searchVerdict } from '../../src/contract/evaluation-tables';
import type { WorkbenchInput } from '../../src/contract/workbench';
import { keywordRecords } from '../support/keyphrase-data';
import { scratchFolder } from '../support/scratch';
import { lacksSharedData, sharedData } from '../support/shared-data';
import { open, withWorkbench } from './support';

const { newProject, jsonLines } = scratchFolder();
const path = newProject();
const workbench = open(path);
const records = keywordRecords(24);
const tfidf = (maxWords: number) => ({ method: 'tfidf', options: { maxWords, pattern: 'noun-phrases' } });

const add = (corpus: string, documents: object[]) =>
  workbench.call('corpora.import', { paths: [jsonLines(documents)], corpus });

const evaluate = (corpus: string, more: Partial<WorkbenchInput<'evaluations.keyphrases'>> = {}) =>
  workbench.call('evaluations.keyphrases', { set: { corpus }, contenders: [tfidf(2)], ...more });

const search = (grid: WorkbenchInput<'evaluations.search'>['grid'], method = 'tfidf') =>
  workbench.call('evaluations.search', { set: { corpus: 'parishes' }, method, grid, folds: 2 });

const f1Of = ({ contenders }: KeyphraseResult) => contenders[0].measures.f1.value;

beforeAll(() => add('parishes', [...records, { id: 'bare', text: 'A note on the drone.', keywords: ['?'] }]));
afterAll(() => workbench.close());

describe('keyphrases', () => {
  test.skipIf(lacksSharedData('keyphrases')).each([
    ['inspec', 60],
    ['semeval2010', 5],
  ])('of %s get the F1 that the published scorer gives them', async (corpus, count) => {
    const { load, f1 } = await import(sharedData('../tools/score.mjs'));
    const gold = load(sharedData(`keyphrases/${corpus}.test.jsonl.gz`)).slice(0, count);
    await add(corpus, gold);
    const using = { method: 'tfidf' };
    const { documents } = await workbench.call('extraction.run', { set: { corpus }, using, k: 20 });
    const result = await evaluate(corpus, { contenders: [using] });
    expect(f1Of(result)).toBeGreaterThan(0.05);
    for (const k of [5, 10])
      expect(result.contenders[0].byK[k - 1].f1).toBeCloseTo(f1(gold, documents, k), 12);
  });

  test('are ranked, with the gold in and out of the text apart', async () => {
    const result = await evaluate('parishes', { contenders: [tfidf(1), tfidf(2)] });
    const [best, worst] = result.contenders;
    expect(result).toMatchObject({ documents: 24, vocabulary: null, presence: { rio: 2 }, goldMultiWord: 2 });
    expect(result.notes.join()).toContain('Left out 1 of 25 documents');
    expect(best.name).toContain('maxWords=2');
    expect(best.measures.recall.value).toBeCloseTo(result.presence.ceiling.recall);
    expect(best).toMatchObject({
      rightMultiWord: 1,
      present: { recall: { value: 1 } },
      absent: { documents: 24, f1: { value: 0 } },
    });
    expect(worst).toMatchObject({ rightMultiWord: 0, meanLength: 1, missedCount: 48 });
    expect(worst.errors.find(({ kind }) => kind === 'absent')).toMatchObject({
      share: { value: 0.5 },
      examples: expect.arrayContaining([expect.objectContaining({ id: 'k0', phrase: 'land management' })]),
    });
    expect(result.comparisons).toMatchObject([{ wins: 24, losses: 0 }]);
    const { columns, rows } = scoreTable(result);
    expect(rows.map(({ length }) => length)).toEqual([columns.length, columns.length]);
  });

  test('lose their plurals under exact matching, which is then called the cause', async () => {
    const [{ measures, errors }] = (await evaluate('parishes', { matching: 'exact' })).contenders;
    expect(measures.recall.value).toBeCloseTo(1 / 3);
    expect(errors.find(({ kind }) => kind === 'evaluation')?.examples[0]).toMatchObject({
      phrase: 'raised bog',
      related: 'raised bogs',
    });
  });

  test('are shown as each document writes them', async () => {
    await add(
      'spellings',
      ['Drones', 'drone'].map((keyword, i) => ({ ...records[i], keywords: [keyword] })),
    );
    const { id } = await evaluate('spellings');
    const { rows } = await workbench.call('evaluations.documents', { id, contender: 0, offset: 0, limit: 5 });
    expect(rows.map(({ both }) => both)).toEqual([['Drones'], ['drone']]);
  });

  test('are judged against corrections too, with a note', async () => {
    await add('corrected', records.slice(0, 1));
    const { documents } = await workbench.call('extraction.run', {
      set: { corpus: 'corrected' },
      using: tfidf(2),
    });
    await workbench.call('keyphrases.correct', {
      document: documents[0].number,
      phrase: 'winter',
      verdict: 'accepted',
    });
    const { goldPerDocument, notes } = await evaluate('corrected');
    expect(goldPerDocument).toBe(4);
    expect(notes.join()).toContain('corrected from suggestions');
  });

  test('need keywords, and warn where stems are matched exactly', async () => {
    await add('bare', [{ text: 'No keywords here.' }]);
    await expect(evaluate('bare')).rejects.toThrow('No document has keywords');
    await add('stems', [{ ...records[0], keywords: ['rais bog'], stemmed: true }]);
    expect((await evaluate('stems', { matching: 'exact' })).warnings.join()).toContain('marked as stemmed');
  });

  test('are charted across corpora, from the latest evaluations that were scored alike', async () => {
    await add(
      'present',
      records.map((record) => ({ ...record, keywords: record.keywords.slice(0, 2) })),
    );
    await evaluate('present', { k: 6 });
    const other = await evaluate('present', { k: 7 });
    await evaluate('present', { k: 7, matching: 'exact' });
    const own = await evaluate('parishes', { k: 7, contenders: [tfidf(2), tfidf(1)] });
    expect(await workbench.call('evaluations.acrossCorpora', { id: own.id })).toEqual([
      { name: 'parishes', idp: 2 / 3, rio: 2, f1s: own.contenders.map(({ measures }) => measures.f1) },
      { name: 'present', idp: 1, rio: null, f1s: [other.contenders[0].measures.f1, null] },
    ]);
  });
});

describe('a method that learns', () => {
  test('is cross-validated to the same figures on any number of threads', async () => {
    const settings = { set: { corpus: 'parishes' }, contenders: [{ method: 'kea' }], folds: 2, k: 2 };
    const { contenders } = await workbench.call('evaluations.keyphrases', settings);
    expect(contenders[0].tested).toBe('cross-validated');
    expect(contenders[0].measures.precision.value).toBeGreaterThan(0.4);
    const copy = await withWorkbench(
      newProject(),
      async (alone) => {
        const paths = [jsonLines([...records, { id: 'bare', text: 'A note on the drone.' }])];
        await alone.call('corpora.import', { paths, corpus: 'parishes' });
        return alone.call('evaluations.keyphrases', settings);
      },
      1,
    );
    expect(copy.contenders).toEqual(contenders);
  });

  test('as a model, is known to have seen its documents, even in another corpus', async () => {
    const twice = records.map((record) => ({ ...record, keywords: [...record.keywords, 'Drones'] }));
    await add('training', twice);
    await add('copy', [...twice.slice(0, 3), ...keywordRecords(2, 'new')]);
    const { model } = await workbench.call('models.train', {
      name: 'parish',
      sets: [{ corpus: 'training' }],
      method: 'kea',
    });
    const { contenders, warnings } = await evaluate('copy', { contenders: [{ model: model.id }] });
    expect(contenders).toMatchObject([{ tested: 'stored', seen: 3 }]);
    expect(warnings.join()).toContain('its scores are too high');
  });
});

describe('a search', () => {
  test('scores each cell as an evaluation would, beside the defaults', async () => {
    const result = await search({ maxWords: [1, 2, 2], pattern: ['noun-phrases'] });
    const [best] = result.cells;
    expect(result.cells).toHaveLength(3);
    expect(best.options).toEqual(tfidf(2).options);
    expect(best.f1.value).toBeCloseTo(f1Of(await evaluate('parishes')), 12);
    expect(result.heldOut.f1.value).toBeCloseTo(best.f1.value, 12);
    expect(searchVerdict(result).detail).toContain('optimistic');
  });

  test('cross-validates a method that learns', async () => {
    const { cells } = await search({ maxWords: [1] }, 'kea');
    const alone = await evaluate('parishes', { contenders: [{ method: 'kea' }], folds: 2 });
    expect(cells.find(({ isDefault }) => isDefault)?.f1.value).toBeCloseTo(f1Of(alone), 12);
  });

  test.each([
    [{ maxWord: [1, 2] }, 'no option named “maxWord”'],
    [{ maxWords: [2, 'many'] }, 'cannot be “many”'],
    [{ maxWords: Array.from({ length: 1001 }, (_, i) => i) }, '1,001 combinations'],
    [{}, 'besides its default'],
  ])('refuses a grid that cannot be tried (%#)', (grid, message) =>
    expect(search(grid)).rejects.toThrow(message),
  );
});
