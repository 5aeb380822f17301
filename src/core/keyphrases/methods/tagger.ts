import { z } from 'zod';
import { sum } from '../../evaluation/measures';
import { Lattice, trainCrf, type Crf, type TaggedSequence } from '../../learning/crf';
import { seeded } from '../../learning/random';
import { embeddingsOption } from '../../meaning/option';
import { candidateOptions, candidatesOf } from '../patterns';
import { withMeaning, type Learner } from '../ranking/with-meaning';
import { KEYPHRASE_CHAIN, runOf, sentenceBounds, tagsOf } from '../training/tags';
import { HASHED_FEATURES, partsOf, tokenFeatures } from '../training/token-features';
import { countUses, MOST_COUNTED, sampleOf, usesIn, type Uses } from '../training/uses';

/** With more words, a seeded sample of the sentences is learned from. */
const MOST_LEARNED = 400_000;
const RATE = 0.025;

const options = candidateOptions('ngrams', 5).extend({
  passes: z.int().min(1).max(50).default(5).meta({ title: 'Passes over the examples' }),
  seed: z.int().default(1).meta({ title: 'Random seed' }),
  embeddings: embeddingsOption(false),
});

const bySpelling: Learner<z.infer<typeof options>, { uses: Uses; crf: Crf }> = {
  id: 'tagger',
  name: 'Marking phrases in sentences',
  technicalName: 'CRF tagger',
  summary:
    'Learns where in a sentence a keyphrase begins and ends. It suits keywords that were taken from the text.',
  citation:
    'Lafferty, McCallum and Pereira (2001), Conditional random fields; Gollapalli, Li and Yang (2017).',
  options,
  version: 1,
  usesCollection: false,
  train(all, { lexicon }, { passes, seed }, progress) {
    const examples = sampleOf(all, MOST_COUNTED);
    const uses = countUses(
      examples,
      (one) => partsOf(one.text, tagsOf(one)),
      (done) => progress(0.1 * done),
    );
    const knowledge = { lexicon, useOf: usesIn(uses), documents: uses.documents - 1 };
    const share = MOST_LEARNED / sum(examples.map(({ text }) => text.tokens.length));
    const random = seeded(seed);
    const sequences = examples.flatMap((example, i): TaggedSequence[] => {
      progress(0.1 + (0.2 * i) / examples.length);
      const tags = tagsOf(example);
      const featuresOf = tokenFeatures(example.text, knowledge, partsOf(example.text, tags).keywords);
      const bounds = sentenceBounds(example.text);
      return bounds
        .slice(1)
        .flatMap((to, s) =>
          random() < share
            ? [{ features: featuresOf(bounds[s], to), tags: tags.subarray(bounds[s], to) }]
            : [],
        );
    });
    const training = { features: HASHED_FEATURES, passes, rate: RATE, seed };
    const crf = trainCrf(KEYPHRASE_CHAIN, sequences, training, (done) => progress(0.3 + 0.7 * done));
    return { learned: { uses, crf } };
  },
  weigher({ lexicon }, options, { uses, crf }) {
    const knowledge = { lexicon, useOf: usesIn(uses), documents: uses.documents };
    return (text) => {
      const bounds = sentenceBounds(text);
      const featuresOf = tokenFeatures(text, knowledge);
      const sentences: { from: number; lattice: Lattice }[] = [];
      for (let s = 1; s < bounds.length; s++) {
        const sentence = {
          from: bounds[s - 1],
          lattice: new Lattice(crf, featuresOf(bounds[s - 1], bounds[s])),
        };
        while (sentences.length < bounds[s]) sentences.push(sentence);
      }
      return candidatesOf(text, options).map((phrase) => {
        const chances = phrase.starts.map((at, i) =>
          sentences[at].lattice.chanceOfRun(at - sentences[at].from, runOf(phrase.ends[i] - at)),
        );
        // Between the mean chance, which ignores frequency, and the sum, which favours common words.
        return { phrase, score: sum(chances) / Math.sqrt(chances.length) };
      });
    };
  },
};

export const tagger = withMeaning(bySpelling, Math.log);
