import { z } from 'zod';
import { WordGraph } from '../graphs/word-graph';
import type { ExtractionMethod } from '../method';
import { candidateOptions } from '../patterns';
import { learnTopics, topicOptions } from '../topic-model';

const options = candidateOptions('noun-phrases', 3).extend({
  wordScore: z.enum(['mixture', 'best-topic']).default('mixture').meta({ title: 'Word score' }),
  ...topicOptions.shape,
});

export const lda: ExtractionMethod<z.infer<typeof options>> = {
  id: 'lda',
  name: 'Typical of its topics',
  technicalName: 'LDA',
  summary: 'Learns the collection’s topics, and prefers phrases whose words are likely in this document’s.',
  citation: 'Blei, Ng and Jordan (2003). Latent Dirichlet allocation. JMLR.',
  options,
  version: 1,
  usesCollection: true,
  weigher(collection, options, _, progress) {
    const { words, lda } = learnTopics(collection, options, progress);
    return (text) => {
      const graph = new WordGraph(text);
      const mix = options.wordScore === 'mixture' ? lda.mixOf(words.in(text)) : undefined;
      const scoreOf = (word: number): number =>
        mix ? lda.chanceIn(mix, word) : Math.max(...lda.chancesOf(word));
      const scores = graph.stems.map((stem) => scoreOf(words.numberOf(stem)));
      return graph.sumOver(options, scores);
    };
  },
};
