import { decode, encode } from 'cbor2';
import { describe, expect, it } from 'vitest';
import { bestPhrases } from '../../../src/core/keyphrases/best-phrases';
import type { ExtractionMethod, Weighted } from '../../../src/core/keyphrases/method';
import { ranker } from '../../../src/core/keyphrases/methods/ranker';
import { tagger } from '../../../src/core/keyphrases/methods/tagger';
import { lacksTestModel, testEmbedder } from '../../support/neural-model';
import { collect } from './support';

const ANIMALS =
  'otter badger heron weasel salmon falcon beaver lizard walrus pigeon rabbit donkey turtle monkey sparrow dolphin ferret goose camel zebra leopard moose raven trout'.split(
    ' ',
  );
const THINGS =
  'ladder kettle wallet pillow hammer carpet bucket mirror pencil basket helmet candle drawer spoon blanket shovel bottle curtain jacket sofa lamp stapler teapot wrench'.split(
    ' ',
  );

/** Each word is in one text only, and the keyword is first as often as second, so only meaning tells it. */
const RECORDS = ANIMALS.map((animal, i) => {
  const [first, second] = i % 2 ? [animal, THINGS[i]] : [THINGS[i], animal];
  const text = `We saw the ${first} there. We saw the ${second} there.`;
  return { id: String(i), text, keywords: [animal] };
});
const quiet = () => {};

describe.skipIf(lacksTestModel()).each([ranker, tagger] as ExtractionMethod[])(
  '$id with embeddings',
  (method) => {
    it('learns what kind of thing is chosen, and finds it in words that it never saw', async () => {
      const models = { embedder: await testEmbedder() };
      const { collection, examples } = collect(RECORDS);
      const options = method.options.parse({});
      const training = examples.slice(0, 18);
      const { learned, heldOut } = await method.neural!.train!(training, collection, options, models, quiet);
      const stored = decode(encode(learned));
      const texts = examples.slice(18).map(({ text }) => text);
      const meant = await method.neural!.weigher(collection, options, stored, quiet)(texts, models, quiet);
      const plain = texts.map(method.weigher(collection, options, stored, quiet));
      const lead = (all: Weighted[][]) =>
        all.reduce((sum, weighted, i) => {
          const best = bestPhrases(texts[i], weighted, 100, collection.lexicon);
          const scoreOf = (word: string) => best.find(({ term }) => term === word)!.score;
          return sum + Math.log(scoreOf(ANIMALS[18 + i]) / scoreOf(THINGS[18 + i]));
        }, 0);
      expect(lead(meant)).toBeGreaterThan(Math.max(0, lead(plain)) + 0.05);
      expect(meant.flat().every(({ score }) => score > 0 && score < 1)).toBe(true);
      expect(heldOut!.size).toBeGreaterThan(0);
    });

    it('is left out unless its option is on', () => {
      expect(method.neural!.embedding(method.options.parse({ embeddings: true }))).toBe('optional');
      expect(method.neural!.embedding(method.options.parse({}))).toBe('unused');
    });
  },
);
