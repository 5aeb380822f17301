import { z } from 'zod';
import { Neighbours } from '../../learning/neighbours';
import { toMatrix, type SparseVector } from '../../learning/sparse';
import { rankUndirected } from '../graphs/links';
import { WordGraph, wordGraphOptions } from '../graphs/word-graph';
import type { ExtractionMethod } from '../method';
import type { Text } from '../phrases';
import { WordCounts } from '../word-counts';

const options = wordGraphOptions(10, 5).extend({
  neighbours: z.int().min(0).max(20).default(5).meta({ title: 'Number of similar documents' }),
  neighbourWords: z.int().min(10).max(100_000).default(2000).meta({ title: 'Most words read from each' }),
});

export const expandrank: ExtractionMethod<z.infer<typeof options>> = {
  id: 'expandrank',
  name: 'Well connected, here and in similar documents',
  technicalName: 'ExpandRank',
  summary: 'Prefers phrases whose words are well connected in this document and in those most like it.',
  citation: 'Wan and Xiao (2008). Single document keyphrase extraction using neighborhood knowledge. AAAI.',
  options,
  version: 1,
  usesCollection: true,
  weigher({ units }, options, _, progress) {
    const words = new WordCounts(units);
    const vectorOf = (text: Text): SparseVector => {
      const { indices, values } = words.in(text);
      const weights = values.map(
        (count, i) => count * Math.log((units.length + 1) / words.spread[indices[i]]),
      );
      const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
      return { indices, values: weights.map((weight) => weight / length) };
    };
    const vectors = units.map((unit, row) => {
      progress(row / units.length);
      return vectorOf(unit);
    });
    const search = new Neighbours(toMatrix(vectors), words.size);
    const rows = new Map(units.map((unit, row) => [unit, row]));

    return (text) => {
      const similar = search
        .nearest(vectorOf(text), options.neighbours, rows.get(text))
        .map(({ row, similarity }) => ({
          text: units[row],
          weight: similarity,
          mostWords: options.neighbourWords,
        }));
      const graph = new WordGraph(text, similar);
      return graph.sumOver(options, rankUndirected(graph.links(options.window), options.damping));
    };
  },
};
