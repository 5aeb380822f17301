import { z } from 'zod';
import { permutation, seeded } from '../../learning/random';
import { partsOf } from '../../progress';
import type { Collection } from '../collection';
import { borrower, storeLenders, type Lenders } from '../meaning/borrowing';
import { embedTexts } from '../meaning/embedding';
import { generateProposals, type Proposal } from '../meaning/proposals';
import { vetProposals, vettingOptions } from '../meaning/vetting';
import type { NeuralMethod, Weighted } from '../method';
import type { NeuralWeigher } from '../pretrained';

const ANSWERS = 'Answers of the generation model for each passage';

const options = vettingOptions.extend({
  answers: z.int().min(1).max(20).default(6).meta({ title: ANSWERS }),
});
type Options = z.infer<typeof options>;

const borrowingOptions = vettingOptions.extend({
  answers: z
    .int()
    .min(0)
    .max(20)
    .default(6)
    .meta({ title: ANSWERS, description: 'With 0, no generation model is needed.' }),
  neighbours: z.int().min(1).max(50).default(10).meta({ title: 'Similar documents to borrow from' }),
});

/** Generating is slow, so a model's score comes from a sample. */
const TESTED = 30;

function proposing(
  collection: Collection,
  settings: Options,
  borrow?: (document: Float32Array) => Proposal[],
): NeuralWeigher {
  const { lexicon } = collection;
  return async (texts, { embedder, generator }, progress) => {
    const documents = await embedTexts(texts, lexicon, embedder, () => progress(0));
    const weights: Weighted[][] = [];
    for (const [i, text] of texts.entries()) {
      const [generating, vetting] = partsOf((done) => progress((i + done) / texts.length), [9, 1]);
      const generated = generator
        ? await generateProposals(text, lexicon, generator, settings.answers, generating)
        : [];
      // People's spellings come first, and so are the ones shown.
      const proposals = [...(borrow?.(documents[i]) ?? []), ...generated];
      weights.push(
        await vetProposals(text, documents[i], proposals, collection, settings, embedder, vetting),
      );
    }
    return weights;
  };
}

export const generate: NeuralMethod<Options> = {
  id: 'generate',
  name: 'Written by a language model',
  technicalName: 'Generation',
  summary:
    'A language model names the topics of the document’s opening, also in words that the text does not use. It is slow, and less accurate than the automatic method.',
  citation: 'After Meng, Zhao, Han, He, Brusilovsky and Chi (2017). Deep keyphrase generation. ACL.',
  options,
  version: 1,
  usesCollection: false,
  neural: {
    embedding: () => 'required',
    generates: () => true,
    weigher: (collection, settings) => proposing(collection, settings),
  },
};

export const generateAndBorrow: NeuralMethod<z.infer<typeof borrowingOptions>, Lenders> = {
  id: 'generate-borrow',
  name: 'Written, and borrowed from similar documents',
  technicalName: 'Generation with borrowing',
  summary:
    'Adds the keywords of your most similar documents to what a language model writes. It is for finding keyphrases that are not in the text; for the others, the ranker is far more accurate.',
  citation: 'Headword’s own.',
  options: borrowingOptions,
  version: 1,
  usesCollection: false,
  neural: {
    embedding: () => 'required',
    generates: ({ answers }) => answers > 0,
    async train(examples, collection, settings, models, progress) {
      const [reading, testing] = partsOf(progress, [1, 1]);
      const texts = examples.map(({ text }) => text);
      const documents = await embedTexts(texts, collection.lexicon, models.embedder, reading);
      const learned = storeLenders(
        documents,
        examples.map(({ gold }) => [...gold.values()]),
      );
      // No document borrows from itself, so the examples can be tested as they are.
      const tested = permutation(examples.length, seeded(1)).slice(0, TESTED);
      const weigh = proposing(collection, settings, borrower(learned, settings.neighbours));
      const weights = await weigh(
        tested.map((i) => texts[i]),
        models,
        testing,
      );
      return { learned, heldOut: new Map(tested.map((i, place) => [examples[i], weights[place]])) };
    },
    weigher: (collection, settings, learned) =>
      proposing(collection, settings, borrower(learned, settings.neighbours)),
  },
};
