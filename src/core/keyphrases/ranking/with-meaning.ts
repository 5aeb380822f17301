import { permutation, seeded } from '../../learning/random';
import { partsOf, type Progress } from '../../progress';
import type { Collection } from '../collection';
import type { ExtractionMethod, KeyphraseExample, Weighted } from '../method';
import { learnByMeaning, weighByMeaning, type ByMeaning } from './by-meaning';

export type Learner<Options extends { maxWords: number }, Learned> = ExtractionMethod<Options, Learned> &
  Required<Pick<ExtractionMethod<Options, Learned>, 'train'>>;

/** These bound the cost of embedding, and what is held in memory meanwhile. */
const MOST = { examples: 1000, phrases: 100 };
const SHARE_HELD = 1 / 3;
const LEAST_SCORE = 1e-9;

/** Gives a trained method the stage by meaning, wherever its `embeddings` option is on and a model is installed. */
export function withMeaning<Options extends { maxWords: number; embeddings: boolean }, Learned>(
  method: Learner<Options, Learned>,
  toLogit: (score: number) => number,
): ExtractionMethod<Options, Learned & { byMeaning?: ByMeaning }> {
  const logitsOf = (weighted: Weighted[]): Weighted[] =>
    weighted.map(({ phrase, score }) => ({ phrase, score: toLogit(Math.max(score, LEAST_SCORE)) }));
  const bestOf = (weighted: Weighted[]): Weighted[] =>
    weighted.toSorted((a, b) => b.score - a.score).slice(0, MOST.phrases);

  function bySplit(
    examples: KeyphraseExample[],
    collection: Collection,
    options: Options,
    progress: Progress,
  ): Map<KeyphraseExample, Weighted[]> {
    const rest = permutation(examples.length, seeded(1)).map((i) => examples[i]);
    const held = rest.splice(0, Math.min(MOST.examples, Math.floor(SHARE_HELD * examples.length)));
    const { learned } = method.train(rest, collection, options, progress);
    const weigh = method.weigher(collection, options, learned, () => progress(1));
    return new Map(
      held.map((example) => {
        progress(1);
        return [example, bestOf(weigh(example.text))];
      }),
    );
  }

  return {
    ...(method as ExtractionMethod<Options, Learned & { byMeaning?: ByMeaning }>),
    neural: {
      embedding: ({ embeddings }) => (embeddings ? 'optional' : 'unused'),
      async train(examples, collection, options, { embedder }, progress) {
        const [training, trying, embedding] = partsOf(progress, [1, 1, 6]);
        const { learned, heldOut } = method.train(examples, collection, options, training);
        const tried = [...(heldOut ?? bySplit(examples, collection, options, trying))].slice(
          0,
          MOST.examples,
        );
        const ranked = tried.map(([example, weighted]) => ({ ...example, logits: logitsOf(weighted) }));
        const stage = await learnByMeaning(ranked, collection.lexicon, embedder, embedding);
        return {
          learned: { ...learned, byMeaning: stage.learned },
          heldOut: new Map(tried.map(([example], i) => [example, stage.heldOut[i]])),
        };
      },
      weigher(collection, options, learned, progress) {
        const { byMeaning } = learned;
        if (!byMeaning) throw new Error('The model was trained without embeddings.');
        const weigh = method.weigher(collection, options, learned, progress);
        return (texts, { embedder }, weighing) => {
          const ranked = texts.map((text) => ({ text, logits: logitsOf(weigh(text)) }));
          return weighByMeaning(ranked, byMeaning, collection.lexicon, embedder, weighing);
        };
      },
    },
  };
}
