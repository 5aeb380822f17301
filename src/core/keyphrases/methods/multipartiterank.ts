import { z } from 'zod';
import { rowOf, toMatrix, type SparseMatrix } from '../../learning/sparse';
import { Sums } from '../../learning/sums';
import { rankDirected } from '../graphs/links';
import {
  linkByDistance,
  phraseTopicOptions,
  phraseTopics,
  stemOverlap,
  type PhraseTopics,
} from '../graphs/phrase-topics';
import type { ExtractionMethod } from '../method';

const options = phraseTopicOptions.extend({
  alpha: z.number().min(0).max(10).default(1.1).meta({ title: 'Boost for a topic’s first phrase (α)' }),
});

/** The edges into a topic's first phrase gain α·e^(1/position) times those into its other phrases. */
function boostFirsts(links: SparseMatrix, { phrases, topics }: PhraseTopics, alpha: number): SparseMatrix {
  const rows = phrases.map((_, i) => rowOf(links, i));
  const sums = new Sums(phrases.length);
  for (const [first, ...others] of Map.groupBy(topics.keys(), (i) => topics[i]).values()) {
    if (others.length === 0) continue;
    const boost = alpha * Math.exp(1 / (phrases[first].starts[0] + 1));
    sums.clear().addRow(links, first, 1);
    for (const other of others) sums.addRow(links, other, boost);
    rows[first] = { indices: sums.places.slice(), values: sums.totals() };
  }
  return toMatrix(rows);
}

export const multipartiterank: ExtractionMethod<z.infer<typeof options>> = {
  id: 'multipartiterank',
  name: 'Central phrases, across topics',
  technicalName: 'MultipartiteRank',
  summary: 'Prefers phrases that stand near those of other topics, and the first phrase of each topic most.',
  citation: 'Boudin (2018). Unsupervised keyphrase extraction with multipartite graphs. NAACL.',
  options,
  version: 1,
  usesCollection: false,
  weigher: (_, options) => (text) => {
    const grouped = phraseTopics(text, options, stemOverlap);
    const links = boostFirsts(linkByDistance(grouped, 'phrases', options.reach), grouped, options.alpha);
    const ranks = rankDirected(links, options.damping);
    return grouped.phrases.map((phrase, i) => ({ phrase, score: ranks[i] }));
  },
};
