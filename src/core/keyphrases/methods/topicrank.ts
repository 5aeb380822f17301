import { rankUndirected } from '../graphs/links';
import {
  linkByDistance,
  phraseTopicOptions,
  phraseTopics,
  stemOverlap,
  type PhraseTopicOptions,
  type Similarity,
} from '../graphs/phrase-topics';
import type { ExtractionMethod, Weighted } from '../method';
import type { Text } from '../phrases';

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

export const topicrank: ExtractionMethod<PhraseTopicOptions> = {
  id: 'topicrank',
  name: 'One phrase for each topic',
  technicalName: 'TopicRank',
  summary: 'Groups phrases that share words, and gives the first phrase of each of the most central groups.',
  citation:
    'Bougouin, Boudin and Daille (2013). TopicRank: graph-based topic ranking for keyphrase extraction. IJCNLP.',
  options: phraseTopicOptions,
  version: 1,
  usesCollection: false,
  weigher: (_, options) => (text) => rankTopics(text, options, stemOverlap),
};
