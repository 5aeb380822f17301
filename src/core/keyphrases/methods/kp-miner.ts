import { z } from 'zod';
import type { ExtractionMethod, Weighted } from '../method';
import { candidateOptions, candidatesOf } from '../patterns';
import { isTooShort, shortestWordOption } from '../short-words';
import { wordsIn, type Phrase } from '../phrases';

const options = candidateOptions('plain-ngrams', 5).extend({
  shortestWord: shortestWordOption,
  leastFrequency: z.int().min(1).default(3).meta({ title: 'Fewest occurrences in a long document' }),
  wordsPerOccurrence: z
    .int()
    .min(1)
    .default(1000)
    .meta({ title: 'Words of text for each occurrence required' }),
  cutOff: z.int().min(1).default(800).meta({ title: 'A phrase must first occur within this many words' }),
  alpha: z.number().positive().default(2.3).meta({ title: 'Damping of the boost for phrases (α)' }),
  sigma: z.number().positive().default(3).meta({ title: 'Greatest boost for phrases (σ)' }),
  refined: z.int().min(0).max(100).default(20).meta({ title: 'Best phrases to refine' }),
});

export const kpMiner: ExtractionMethod<z.infer<typeof options>> = {
  id: 'kp-miner',
  name: 'Early and repeated phrases',
  technicalName: 'KP-Miner',
  summary: 'Applies TF-IDF to phrases that come early and recur, with a boost for those of several words.',
  citation: 'El-Beltagy and Rafea (2009).',
  options,
  version: 1,
  usesCollection: true,
  weigher: (collection, settings) => (text) => {
    const scaled = Math.ceil(text.tokens.length / settings.wordsPerOccurrence);
    const least = Math.min(settings.leastFrequency, scaled);
    const phrases = candidatesOf(text, settings).filter(
      (phrase) =>
        phrase.starts.length >= least &&
        phrase.starts[0] < settings.cutOff &&
        !isTooShort(text, phrase, collection.lexicon, settings.shortestWord),
    );
    const isCompound = ({ starts, ends }: Phrase): boolean => wordsIn(text, starts[0], ends[0]) > 1;
    const occurrences = (some: Phrase[]): number => some.reduce((sum, { starts }) => sum + starts.length, 0);
    const ratio = occurrences(phrases) / occurrences(phrases.filter(isCompound));
    const boost = Math.min(settings.sigma, ratio / settings.alpha);
    // A compound is taken to be in one document only.
    const rarityOfCompound = (phrase: Phrase): number =>
      collection.isSmall ? collection.idf(text, phrase) : Math.log(collection.units.length + 1);
    const weighted = phrases.map((phrase) => ({
      phrase,
      score:
        phrase.starts.length *
        (isCompound(phrase) ? boost * rarityOfCompound(phrase) : collection.idf(text, phrase)),
    }));
    return refine(weighted, settings.refined);
  },
};

/** A phrase loses the occurrences that lie within a longer one among the best. */
function refine(weighted: Weighted[], best: number): Weighted[] {
  const spansOver = new Map<number, [from: number, to: number][]>();
  for (const { phrase } of weighted.toSorted((a, b) => b.score - a.score).slice(0, best)) {
    phrase.starts.forEach((from, i) => {
      const to = phrase.ends[i];
      for (let at = from; at < to; at++) spansOver.set(at, [...(spansOver.get(at) ?? []), [from, to]]);
    });
  }
  return weighted.map(({ phrase, score }) => {
    const { starts, ends } = phrase;
    const free = starts.filter(
      (start, i) => !spansOver.get(start)?.some(([from, to]) => to >= ends[i] && to - from > ends[i] - start),
    );
    return { phrase, score: (score * free.length) / starts.length };
  });
}
