import { z } from 'zod';
import { averageLinkage } from '../../learning/average-linkage';
import { toMatrix, type SparseMatrix } from '../../learning/sparse';
import { Sums } from '../../learning/sums';
import { candidateOptions, commonestCandidates } from '../patterns';
import { stemsOf, type Phrase, type Text } from '../phrases';
import { dampingOption, linkMentions } from './links';

export const phraseTopicOptions = candidateOptions('noun-phrases', 4).extend({
  overlap: z.int().min(1).max(100).default(25).meta({ title: 'Least likeness within a topic, in per cent' }),
  damping: dampingOption,
  reach: z.int().min(1).max(1000).default(100).meta({ title: 'Furthest link, in words' }),
  mostCandidates: z.int().min(10).max(5000).default(2000).meta({ title: 'Most candidates in the graph' }),
});
export type PhraseTopicOptions = z.infer<typeof phraseTopicOptions>;

/** A symmetric matrix with a row for each phrase, and values up to 1. Pairs that have nothing in common may be left out. */
export type Similarity = (text: Text, phrases: Phrase[]) => SparseMatrix;

/** The stems that two phrases share, as a share of those in either. */
export const stemOverlap: Similarity = (text, phrases) => {
  const stemSets = phrases.map((phrase) => [...new Set(stemsOf(text, phrase))]);
  const having = new Map<number, number[]>();
  stemSets.forEach((stems, i) => {
    for (const stem of stems) if (!having.get(stem)?.push(i)) having.set(stem, [i]);
  });
  const shared = new Sums(phrases.length);
  return toMatrix(
    stemSets.map((stems) => {
      shared.clear();
      for (const stem of stems) for (const other of having.get(stem) ?? []) shared.add(other, 1);
      const indices = shared.places.slice();
      const values = shared.totals();
      for (let i = 0; i < values.length; i++)
        values[i] /= stems.length + stemSets[indices[i]].length - values[i];
      return { indices, values };
    }),
  );
};

export interface PhraseTopics {
  /** In the order of their first occurrence. */
  phrases: Phrase[];
  /** Each phrase's topic. Topics are numbered in the same order. */
  topics: Int32Array;
  /** Each topic's first phrase. */
  firsts: number[];
}

export function phraseTopics(text: Text, options: PhraseTopicOptions, similarity: Similarity): PhraseTopics {
  const phrases = commonestCandidates(text, options);
  const topics = averageLinkage(similarity(text, phrases), options.overlap / 100);
  const firsts: number[] = [];
  topics.forEach((topic, i) => (firsts[topic] ??= i));
  return { phrases, topics, firsts };
}

/** Links topics, or phrases of different topics, by the sum of their reciprocal distances in the text. */
export function linkByDistance(
  { phrases, topics, firsts }: PhraseTopics,
  between: 'topics' | 'phrases',
  reach: number,
): SparseMatrix {
  const mentions = phrases
    .flatMap(({ starts }, phrase) => starts.map((start) => ({ start, phrase })))
    .sort((a, b) => a.start - b.start);
  const positions = new Int32Array(mentions.map(({ start }) => start));
  const phraseAt = new Int32Array(mentions.map(({ phrase }) => phrase));
  const topicAt = phraseAt.map((phrase) => topics[phrase]);
  const nodes = between === 'topics' ? topicAt : phraseAt;
  const size = between === 'topics' ? firsts.length : phrases.length;
  // Candidates that overlap can start together.
  return linkMentions(size, { nodes, positions }, reach, (i, j) =>
    topicAt[i] === topicAt[j] ? 0 : 1 / Math.max(1, Math.abs(positions[i] - positions[j])),
  );
}
