import { rankUndirected } from '../graphs/links';
import { WordGraph, wordGraphOptions, type WordGraphOptions } from '../graphs/word-graph';
import type { ExtractionMethod } from '../method';

export const positionrank: ExtractionMethod<WordGraphOptions> = {
  id: 'positionrank',
  name: 'Early, well-connected words',
  technicalName: 'PositionRank',
  summary: 'Prefers phrases whose words come early and often, and stand near other such words.',
  citation:
    'Florescu and Caragea (2017). PositionRank: an unsupervised approach to keyphrase extraction from scholarly documents. ACL.',
  options: wordGraphOptions(10, 3),
  version: 1,
  usesCollection: false,
  weigher: (_, options) => (text) => {
    const graph = new WordGraph(text);
    const jumps = new Float64Array(graph.stems.length);
    graph.nodes.forEach((word, i) => (jumps[word] += 1 / (graph.positions[i] + 1)));
    return graph.sumOver(options, rankUndirected(graph.links(options.window), options.damping, jumps));
  },
};
