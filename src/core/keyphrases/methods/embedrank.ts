import { z } from 'zod';
import { marginalRelevance } from '../../meaning/diversity';
import { similarities } from '../../meaning/vectors';
import { partsOf } from '../../progress';
import { diversityOption, embedLists, embedTexts } from '../meaning/embedding';
import type { NeuralMethod } from '../method';
import { candidateOptions, commonestCandidates } from '../patterns';
import { wordingOf } from '../prose';

const options = candidateOptions('noun-phrases', 5).extend({
  diversity: diversityOption(25),
  mostCandidates: z.int().min(10).max(1000).default(100).meta({ title: 'Most candidates' }),
});

export const embedrank: NeuralMethod<z.infer<typeof options>> = {
  id: 'embedrank',
  name: 'Closest in meaning',
  technicalName: 'EmbedRank',
  summary:
    'Gives the phrases whose meaning is closest to the whole document’s, and avoids saying the same twice.',
  citation:
    'Bennani-Smires, Musat, Hossmann, Baeriswyl and Jaggi (2018). Simple unsupervised keyphrase extraction using sentence embeddings. CoNLL.',
  options,
  version: 1,
  usesCollection: false,
  neural: {
    embedding: () => 'required',
    weigher:
      ({ lexicon }, settings) =>
      async (texts, { embedder }, progress) => {
        const [reading, comparing] = partsOf(progress, [1, 2]);
        const documents = await embedTexts(texts, lexicon, embedder, reading);
        const candidates = texts.map((text) => commonestCandidates(text, settings));
        const wordings = texts.map((text, i) =>
          candidates[i].map((phrase) => wordingOf(text, phrase, lexicon)),
        );
        return (await embedLists(wordings, embedder, comparing)).map((vectors, i) => {
          const scores = marginalRelevance(
            similarities(vectors, documents[i]),
            vectors,
            settings.diversity / 100,
          );
          return candidates[i].map((phrase, j) => ({ phrase, score: scores[j] }));
        });
      },
  },
};
