import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import type { JobProgress } from '../../../src/contract/jobs';
import { FARMING_TURTLE, farmingRecords, uriOf } from '../../support/indexing-data';
import { lacksTestModel, TEST_MODEL, TEST_MODELS } from '../../support/neural-model';
import { farm } from '../models/farm';

const PARAPHRASE = {
  id: 'hives',
  title: 'Looking after your first hive of bees',
  text: 'A novice apiarist needs a smoker, a veil and a queen. Inspect the colony every week.',
  language: 'en',
};

describe.skipIf(lacksTestModel())('indexing with an embedding model', () => {
  vi.stubEnv('HEADWORD_MODELS', TEST_MODELS);
  const { call, addCorpus, addVocabulary, folder } = farm();
  const elsewhere = farm();
  const set = { corpus: 'new' };
  let vocabulary: number;
  const suggest = async (more: object = {}) =>
    (await call('indexing.suggest', { vocabulary, set, ...more })).documents.map(({ subjects }) => subjects);
  const train = async (name: string, options = {}) =>
    (await call('models.train', { name, vocabulary, sets: [{ corpus: 'indexed' }], options })).model;

  beforeAll(async () => {
    const german = { id: 'de', text: 'Die Imkerei und die Bienen im Garten.', language: 'de' };
    await addCorpus('new', [PARAPHRASE, german]);
    await addCorpus('indexed', farmingRecords(24));
    ({ vocabulary } = await addVocabulary());
  });

  it('finds, untrained, a concept that the text only paraphrases, and leaves out the unrelated', async () => {
    const [english, german] = await suggest();
    expect(english[0].label).toBe('Beekeeping');
    expect(english.map(({ label }) => label)).not.toContain('Salt marshes');
    // The model does not know German.
    expect(german).toEqual([]);
    expect(await suggest({ embeddings: false })).toEqual([[], []]);
  });

  it('does the same for pasted text, and keeps nothing of it', async () => {
    const before = await call('neural.cache', {});
    const { subjects } = await call('indexing.try', {
      vocabulary,
      text: `${PARAPHRASE.title}, and its queen.`,
    });
    expect(subjects[0].label).toBe('Beekeeping');
    expect(await call('neural.cache', {})).toEqual(before);
    expect((await call('indexing.try', { vocabulary, text: ' ' })).subjects).toEqual([]);
  });

  it('brings it to the desk with no mention, unless the batch turns embeddings off', async () => {
    const rowsWith = async (name: string, embeddings?: boolean) => {
      const { id: batch } = await call('batches.create', {
        name,
        set,
        vocabularies: [{ vocabulary, embeddings }],
      });
      await call('batches.suggest', { batch });
      const { queue } = await call('review.open', { batch });
      return (await call('review.sheet', { batch, document: queue.numbers[0] })).groups[0].rows;
    };
    expect((await rowsWith('meaning'))[0]).toMatchObject({ label: 'Beekeeping', mentions: 0 });
    expect(await rowsWith('spelling', false)).toEqual([]);
  });

  it('exports it', async () => {
    const path = join(folder, 'subjects.jsonl');
    const suggestions = { from: [{ vocabulary }], threshold: 0.1, most: 3 };
    await call('subjects.export', { set, vocabularies: [vocabulary], as: 'jsonl', suggestions, path });
    expect(readFileSync(path, 'utf8')).toContain(uriOf('Beekeeping'));
  });

  it('evaluates with it and without', async () => {
    const contenders = [
      { method: 'labels' as const },
      { method: 'labels' as const, options: { embeddings: false } },
      { method: 'ranker' as const },
    ];
    const result = await call('evaluations.accuracy', {
      vocabulary,
      set: { corpus: 'indexed' },
      contenders,
      folds: 2,
      learningCurve: false,
    });
    expect(result.notes.filter((note) => note.includes(TEST_MODEL))).toHaveLength(2);
    const recallOf = (wanted: string) => result.contenders.find(({ name }) => name === wanted)!.pooled.recall;
    expect(recallOf('Label matching')).toBeGreaterThan(recallOf('Label matching (embeddings=false)'));
  });

  it('records the embedding model in a ranker, and says so where it is gone', async () => {
    const [meant, plain] = [await train('meant'), await train('plain', { embeddings: false })];
    expect(meant.embedder).toMatchObject({ name: TEST_MODEL, language: 'en' });
    expect(plain.embedder).toBeUndefined();
    expect((await suggest({ model: meant.id }))[0][0].label).toBe('Beekeeping');
    await expect(suggest({ model: meant.id, embeddings: false })).rejects.toThrow('trained with embeddings');

    const path = join(folder, 'meant.hwmodel');
    await call('models.export', { model: meant.id, path });
    const withPlain = await suggest({ model: plain.id });
    vi.stubEnv('HEADWORD_MODELS', folder);
    await elsewhere.addCorpus('new', [PARAPHRASE]);
    await elsewhere.addCorpus('indexed', farmingRecords(24));
    const own = await elsewhere.addVocabulary();
    const ask = (id: number) => elsewhere.suggest({ id, vocabulary: own.vocabulary }, 'new');
    const { model, warnings } = await elsewhere.call('models.import', { path });
    expect(warnings).toEqual([expect.stringContaining('which is not installed')]);
    await expect(ask(model.id)).rejects.toThrow(`trained with “${TEST_MODEL}”, which is not installed`);
    const unaided = (await own.train('indexed', 'ranker')).model;
    expect((await ask(unaided.id)).documents[0].subjects.slice(0, 10)).toEqual(withPlain[0]);
    vi.stubEnv('HEADWORD_MODELS', TEST_MODELS);
  });

  it('shows progress while it reads a large vocabulary, and can be cancelled', async () => {
    const many = Array.from(
      { length: 5000 },
      (_, i) => `<${uriOf(`c${i}`)}> a skos:Concept ; skos:prefLabel "Field plot ${i}"@en .`,
    );
    const large = await addVocabulary([FARMING_TURTLE, ...many].join('\n'));
    const stop = new AbortController();
    const onProgress = ({ stage }: JobProgress) => stage === 'Reading the labels for meaning' && stop.abort();
    const asking = call(
      'indexing.suggest',
      { vocabulary: large.vocabulary, set },
      { signal: stop.signal, onProgress },
    );
    await expect(asking).rejects.toMatchObject({ kind: 'cancelled' });
    expect((await call('neural.cache', {})).vectors).toBeLessThan(5000);
  });
});
