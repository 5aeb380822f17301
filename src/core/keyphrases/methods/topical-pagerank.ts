import type { z } from 'zod';
import { rankUndirected } from '../graphs/links';
import { WordGraph, wordGraphOptions } from '../graphs/word-graph';
import type { ExtractionMethod } from '../method';
import { learnTopics, topicOptions } from '../topic-model';

const options = wordGraphOptions(10, 5).extend(topicOptions.shape);

export const topicalPageRank: ExtractionMethod<z.infer<typeof options>> = {
  id: 'topical-pagerank',
  name: 'Well connected and on topic',
  technicalName: 'Topical PageRank',
  summary: 'Prefers phrases whose words are likely in this document’s topics, or stand near words that are.',
  citation:
    'Liu, Huang, Zheng and Sun (2010). Automatic keyphrase extraction via topic decomposition. EMNLP.',
  options,
  version: 1,
  usesCollection: true,
  weigher(collection, options, _, progress) {
    const { words, lda } = learnTopics(collection, options, progress);
    return (text) => {
      const graph = new WordGraph(text);
      const mix = lda.mixOf(words.in(text));
      // Ranks are linear in the jumps, so one walk with mixed jumps gives the mix of each topic's ranks.
      const jumps = Float64Array.from(graph.stems, (stem) => lda.chanceIn(mix, words.numberOf(stem)));
      return graph.sumOver(options, rankUndirected(graph.links(options.window), options.damping, jumps));
    };
  },
};
