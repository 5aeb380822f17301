import { rankUndirected } from '../graphs/links';
import { WordGraph, wordGraphOptions, type WordGraphOptions } from '../graphs/word-graph';
import type { ExtractionMethod } from '../method';

export const singlerank: ExtractionMethod<WordGraphOptions> = {
  id: 'singlerank',
  name: 'Well-connected words',
  technicalName: 'SingleRank',
  summary: 'Prefers phrases whose words often stand near other well-connected words.',
  citation: 'Wan and Xiao (2008). Single document keyphrase extraction using neighborhood knowledge. AAAI.',
  options: wordGraphOptions(10, 5),
  version: 1,
  usesCollection: false,
  weigher: (_, options) => (text) => {
    const graph = new WordGraph(text);
    return graph.sumOver(options, rankUndirected(graph.links(options.window), options.damping));
  },
};
