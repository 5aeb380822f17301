import { z } from 'zod';
import { largest } from '../../learning/sparse';
import { rankUndirected } from '../graphs/links';
import { WordGraph, wordGraphOptions } from '../graphs/word-graph';
import type { ExtractionMethod } from '../method';

const options = wordGraphOptions(2, 5).extend({
  keptWords: z.int().min(1).max(100).default(100).meta({ title: 'Percentage of the words to keep' }),
});

export const textrank: ExtractionMethod<z.infer<typeof options>> = {
  id: 'textrank',
  name: 'Words with many neighbours',
  technicalName: 'TextRank',
  summary: 'Prefers phrases whose words stand next to many other well-connected words.',
  citation: 'Mihalcea and Tarau (2004). TextRank: bringing order into text. EMNLP.',
  options,
  version: 1,
  usesCollection: false,
  weigher: (_, options) => (text) => {
    const graph = new WordGraph(text);
    const links = graph.links(options.window);
    links.values.fill(1);
    const ranks = rankUndirected(links, options.damping);
    // A word that is not kept rules out its phrases.
    const scores = new Float64Array(ranks.length).fill(-Infinity);
    const kept = Math.ceil((ranks.length * options.keptWords) / 100);
    for (const word of largest(new Float32Array(ranks), kept)) scores[word] = ranks[word];
    return graph.sumOver(options, scores).filter(({ score }) => score > -Infinity);
  },
};
