import { greatest } from '../learning/sparse';
import { partsOf, type Progress } from '../progress';
import { capitalsForced, wordOf } from '../text/token';
import type { Collection } from './collection';
import { isKeyWord } from './graphs/word-graph';
import { learnTopics, topicOptions, type TopicModel, type TopicOptions } from './topic-model';

export { topicOptions, type TopicOptions };

export interface Topic {
  /** Of the collection's nouns and adjectives. The topics' shares sum to 1. */
  share: number;
  /** Likeliest first, each in its commonest spelling. The weight is its chance in the topic. */
  words: { word: string; weight: number }[];
  /** Strongest first. `unit` is a place in the collection's `units`, and `share` is how much of it is on this topic. */
  units: { unit: number; share: number }[];
}

const SHOWN_WORDS = 12;
const SHOWN_UNITS = 10;

/** The topics that `lda` uses with these options, greatest first. Those that no unit uses are left out. */
export function topicsOf(collection: Collection, given: Partial<TopicOptions>, progress: Progress): Topic[] {
  const options = topicOptions.parse(given);
  const [learning, placing] = partsOf(progress, [2, 1]);
  const model = learnTopics(collection, options, learning);
  const { words, lda } = model;
  const { units } = collection;

  const sizes = new Float64Array(lda.topics);
  const shares = Array.from(sizes, () => new Float32Array(units.length));
  units.forEach((text, unit) => {
    placing(unit / units.length);
    const counts = words.in(text);
    const length = counts.values.reduce((sum, count) => sum + count, 0);
    lda.mixOf(counts).forEach((share, topic) => {
      // What is left without the prior.
      const own = share * (length + lda.topics * options.alpha) - options.alpha;
      sizes[topic] += own;
      if (own >= 0.5) shares[topic][unit] = share;
    });
  });

  const spellings = spellingsIn(model, collection);
  const used = [...sizes.keys()].filter((topic) => shares[topic].some((share) => share > 0));
  const total = used.reduce((sum, topic) => sum + sizes[topic], 0);
  return used
    .sort((a, b) => sizes[b] - sizes[a])
    .map((topic) => {
      const chances = new Float32Array(words.size).map((_, word) => lda.chancesOf(word)[topic]);
      // A word that is not in the topic has this chance from the prior alone.
      const floor = lda.chancesOf(words.size)[topic];
      return {
        share: sizes[topic] / total,
        words: greatest(chances, SHOWN_WORDS)
          .filter((word, place) => place === 0 || chances[word] > floor * (1 + 0.5 / options.beta))
          .map((word) => ({ word: spellings[word], weight: chances[word] })),
        units: greatest(shares[topic], SHOWN_UNITS).map((unit) => ({ unit, share: shares[topic][unit] })),
      };
    });
}

/** Each word's commonest spelling. One with the capitals of a heading or a sentence's start counts for little. */
function spellingsIn({ words, sample }: TopicModel, { lexicon }: Collection): string[] {
  const votes = new Float64Array(lexicon.texts.length);
  const best = new Int32Array(words.size);
  for (const text of sample) {
    text.tokens.forEach((token, at) => {
      if (!isKeyWord(text, at)) return;
      const word = words.numberOf(text.stems[at]);
      votes[wordOf(token)] += capitalsForced(token) ? 0.01 : 1;
      if (votes[wordOf(token)] > votes[best[word]]) best[word] = wordOf(token);
    });
  }
  return Array.from(best, (written) => lexicon.texts[written].replace(/'s$/i, ''));
}
