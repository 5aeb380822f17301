import { beforeAll, describe, expect, it } from 'vitest';
import { bestPhrases, isAbsent } from '../../../src/core/keyphrases/best-phrases';
import { phrasesIn } from '../../../src/core/keyphrases/meaning/proposals';
import { vetProposals, vettingOptions } from '../../../src/core/keyphrases/meaning/vetting';
import { anyMethod } from '../../../src/core/keyphrases/methods';
import { proseOf } from '../../../src/core/keyphrases/prose';
import { marginalRelevance } from '../../../src/core/meaning/diversity';
import type { Embedder } from '../../../src/core/meaning/embedder';
import { lacksTestModel, testEmbedder } from '../../support/neural-model';
import { collect } from './support';

const quiet = () => {};

it('writes a text out for a model, with its title as a sentence and broken words whole', () => {
  const { collection, texts } = collect([
    { title: 'Dry farms', text: 'Drip irri-\ngation saves water; long-term yields rise!' },
    '',
  ]);
  expect(texts.map((text) => proseOf(text, collection.lexicon))).toEqual([
    'Dry farms. Drip irrigation saves water, long-term yields rise.',
    '',
  ]);
});

it('lowers the worth of an item by its likeness to those that were taken before it', () => {
  const vectors = { count: 3, dimensions: 2, values: Float32Array.of(1, 0, 1, 0, 0, 1) };
  expect([...marginalRelevance([1, 0.75, 0.5], vectors, 0)]).toEqual([1, 0.75, 0.5]);
  expect([...marginalRelevance([1, 0.75, 0.5], vectors, 0.5)]).toEqual([1, 0.375, 0.75]);
});

it.each([
  ['A multi-step matrix game', ['multi-step matrix game']],
  ['The Artificial Intelligence.', ['artificial intelligence']],
  ['DNA repair, McGill; the history of', ['DNA repair', 'McGill']],
  ['', []],
])('reads the answer “%s”', (answer, phrases) => expect(phrasesIn(answer, 'en')).toEqual(phrases));

describe.skipIf(lacksTestModel())('with an embedding model', () => {
  const CLINIC =
    'On Tuesday, a van brought chairs. Physicians treat heart disease in the hospital, and doctors study cardiac illness.';
  let embedder: Embedder;
  beforeAll(async () => void (embedder = await testEmbedder()));

  async function terms(id: string, options: object, ...records: string[]) {
    const { collection, texts } = collect(records);
    const method = anyMethod(id);
    const weigh = method.neural!.weigher(collection, method.options.parse(options), null, quiet);
    return (await weigh(texts, { embedder }, quiet)).map((weights, i) =>
      bestPhrases(texts[i], weights, 50, collection.lexicon).map(({ term }) => term.toLowerCase()),
    );
  }

  it('embedrank puts the subject first, and with diversity says it once', async () => {
    const [plain] = await terms('embedrank', { diversity: 0 }, CLINIC);
    const [diverse] = await terms('embedrank', { diversity: 60 }, CLINIC);
    expect(plain.slice(0, 3)).toEqual(['physicians', 'doctors', 'cardiac illness']);
    expect(diverse[0]).toBe('physicians');
    expect(diverse.at(-1)).toBe('doctors');
    expect(diverse.toSorted()).toEqual(plain.toSorted());
  });

  it.each([
    ['embedrank', {}],
    ['topicrank', { byMeaning: true }],
  ])('%s takes empty texts, and ranks a text alike in any company', async (id, options) => {
    const [alone] = await terms(id, options, CLINIC);
    expect(await terms(id, options, '', 'of the', 'Peat.', CLINIC)).toEqual([[], [], ['peat'], alone]);
  });

  it('embedrank keeps the commonest candidates of a long text', async () => {
    const long = `${Array.from({ length: 30 }, (_, i) => `The ${'ab'.repeat(i + 2)}ology fell.`).join(' ')} Peat is peat.`;
    const [found] = await terms('embedrank', { mostCandidates: 10 }, long);
    expect(found).toHaveLength(10);
    expect(found).toContain('peat');
  });

  it('topicrank by meaning gives one phrase for synonyms that share no word', async () => {
    const [found] = await terms('topicrank', { byMeaning: true }, CLINIC);
    expect(found.slice(-2).sort()).toEqual(['cardiac illness', 'doctors']);
  });

  it('merges proposals, marks the absent ones, and drops inventions', async () => {
    const {
      collection,
      texts: [text],
    } = collect([CLINIC]);
    const offered = [
      'heart diseases',
      'heart disease',
      'cardiology',
      'bible concordance',
      'quantum heart disease',
      'van',
      'A',
    ];
    const weights = await vetProposals(
      text,
      (await embedder.embed([CLINIC])).values,
      offered.map((term) => ({ term, support: 0.5 })),
      collection,
      vettingOptions.parse({}),
      embedder,
      quiet,
    );
    const best = bestPhrases(text, weights, 10, collection.lexicon);
    expect(Object.fromEntries(best.map((each) => [each.term, isAbsent(each)]))).toEqual({
      'heart disease': false,
      cardiology: true,
      van: false,
    });
  });
});
