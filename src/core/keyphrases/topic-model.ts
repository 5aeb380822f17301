import { z } from 'zod';
import { Lda } from '../learning/lda';
import { permutation, seeded } from '../learning/random';
import { toMatrix } from '../learning/sparse';
import type { Progress } from '../progress';
import type { Collection } from './collection';
import type { Text } from './phrases';
import { WordCounts } from './word-counts';

export const topicOptions = z.object({
  topics: z.int().min(2).max(100).default(20).meta({ title: 'Number of topics' }),
  alpha: z.number().min(0.001).max(10).default(0.1).meta({ title: 'Smoothing of a document’s topics (α)' }),
  beta: z.number().min(0.001).max(10).default(0.05).meta({ title: 'Smoothing of a topic’s words (β)' }),
  sweeps: z.int().min(1).max(500).default(40).meta({ title: 'Passes over the documents' }),
  seed: z.int32().min(0).default(1).meta({ title: 'Random seed' }),
});
export type TopicOptions = z.infer<typeof topicOptions>;

/** Topics are learned from units drawn at random until their different words, unit by unit, come to this many. */
export const MOST_SAMPLED = 200_000;

export interface TopicModel {
  words: WordCounts;
  /** It has one word more than `words`, which stands for any that the sample lacks. */
  lda: Lda;
  sample: Text[];
}

export function learnTopics({ units }: Collection, options: TopicOptions, progress: Progress): TopicModel {
  const random = seeded(options.seed);
  const sample: Text[] = [];
  let size = 0;
  for (const unit of permutation(units.length, random)) {
    if (size >= MOST_SAMPLED) break;
    sample.push(units[unit]);
    size += new WordCounts([units[unit]]).size;
  }
  const words = new WordCounts(sample);
  const rows = toMatrix(sample.map((text) => words.in(text)));
  return { words, lda: new Lda(rows, words.size + 1, options, random, progress), sample };
}
