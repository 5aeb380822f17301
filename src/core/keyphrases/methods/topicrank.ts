import { z } from 'zod';
import { rankUndirected } from '../graphs/links';
import {
  linkByDistance,
  phraseTopicOptions,
  phraseTopics,
  stemOverlap,
  type PhraseTopicOptions,
  type Similarity,
} from '../graphs/phrase-topics';
import { embedLists } from '../meaning/embedding';
import { likenessOf } from '../meaning/likeness';
import type { ExtractionMethod, Weighted } from '../method';
import { commonestCandidates } from '../patterns';
import type { Text } from '../phrases';
import { wordingOf } from '../prose';

/** A topic's first phrase has its rank. The others follow all of those, so that one can stand in for a blocked phrase. */
export function rankTopics(text: Text, options: PhraseTopicOptions, similarity: Similarity): Weighted[] {
  const grouped = phraseTopics(text, options, similarity);
  const { phrases, topics, firsts } = grouped;
  const ranks = rankUndirected(linkByDistance(grouped, 'topics', options.reach), options.damping);
  const lowered = Math.min(...ranks) / 2;
  return phrases.map((phrase, i) => ({
    phrase,
    score: ranks[topics[i]] * (firsts[topics[i]] === i ? 1 : lowered),
  }));
}

const topicrankOptions = phraseTopicOptions.extend({
  byMeaning: z.boolean().default(false).meta({
    title: 'Group phrases by meaning',
    description: 'Instead of by shared words. It needs an embedding model.',
  }),
  closeness: z.int().min(1).max(100).default(60).meta({ title: 'Least likeness by meaning, in per cent' }),
});

/** Each is embedded, and compared with every other. */
const MOST_BY_MEANING = 500;

export const topicrank: ExtractionMethod<z.infer<typeof topicrankOptions>> = {
  id: 'topicrank',
  name: 'One phrase for each topic',
  technicalName: 'TopicRank',
  summary: 'Groups phrases that share words, and gives the first phrase of each of the most central groups.',
  citation:
    'Bougouin, Boudin and Daille (2013). TopicRank: graph-based topic ranking for keyphrase extraction. IJCNLP.',
  options: topicrankOptions,
  version: 1,
  usesCollection: false,
  weigher: (_, options) => (text) => rankTopics(text, options, stemOverlap),
  neural: {
    embedding: ({ byMeaning }) => (byMeaning ? 'required' : 'unused'),
    weigher:
      ({ lexicon }, given) =>
      async (texts, { embedder }, progress) => {
        const mostCandidates = Math.min(given.mostCandidates, MOST_BY_MEANING);
        const options = { ...given, mostCandidates, overlap: given.closeness };
        const wordings = texts.map((text) =>
          commonestCandidates(text, options).map((phrase) => wordingOf(text, phrase, lexicon)),
        );
        const vectors = await embedLists(wordings, embedder, progress);
        return texts.map((text, i) => rankTopics(text, options, () => likenessOf(vectors[i])));
      },
  },
};
