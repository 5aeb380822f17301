import { Samples } from '../../learning/samples';
import type { Progress } from '../../progress';
import type { KeyphraseExample, Weigher } from '../method';
import { candidatesOf, type CandidateOptions } from '../patterns';
import { wordsIn, type Phrase, type Text } from '../phrases';
import { countUses, MOST_COUNTED, sampleOf, usesIn, type Use, type Uses } from './uses';

/** What KEA and Maui see of a candidate. Frequencies and positions are shares of the text's length. */
export interface Features {
  tf: number;
  idf: number;
  tfIdf: number;
  first: number;
  last: number;
  spread: number;
  length: number;
  keyphraseness: number;
}

/** A learner is given the candidates of this many words at most. */
const MOST_LEARNED = 1_000_000;

export function featuresOf(text: Text, { starts, ends }: Phrase, use: Use, documents: number): Features {
  const size = text.tokens.length;
  const tf = starts.length / size;
  const idf = -Math.log2((use.inText + 1) / (documents + 1));
  const first = starts[0] / size;
  const last = starts[starts.length - 1] / size;
  const length = wordsIn(text, starts[0], ends[0]);
  return {
    tf,
    idf,
    tfIdf: tf * idf,
    first,
    last,
    spread: last - first,
    length,
    keyphraseness: use.asKeyword,
  };
}

export const countCandidates = (
  examples: KeyphraseExample[],
  options: CandidateOptions,
  progress: Progress,
): Uses =>
  countUses(
    sampleOf(examples, MOST_COUNTED),
    ({ text, gold }) => ({
      phrases: candidatesOf(text, options).map(({ key }) => key),
      keywords: new Set(gold.keys()),
    }),
    progress,
  );

export function samplesOf(
  examples: KeyphraseExample[],
  options: CandidateOptions,
  names: (keyof Features)[],
  progress: Progress,
): { samples: Samples; uses: Uses } {
  const uses = countCandidates(examples, options, (done) => progress(done / 2));
  const useOf = usesIn(uses);
  const samples = new Samples(names.length);
  sampleOf(examples, MOST_LEARNED).forEach(({ text, gold }, i, all) => {
    progress((1 + i / all.length) / 2);
    const own = new Set(gold.keys());
    for (const phrase of candidatesOf(text, options)) {
      const features = featuresOf(text, phrase, useOf(phrase.key, own), uses.documents - 1);
      samples.add(
        names.map((name) => features[name]),
        own.has(phrase.key),
      );
    }
  });
  return { samples, uses };
}

/** Discretised features leave many candidates equally likely. As in KEA, TF×IDF decides among those. */
const TIE_BREAK = 1e-9;

export function filteringWeigher(
  uses: Uses,
  options: CandidateOptions,
  names: (keyof Features)[],
  predict: (row: number[]) => number,
): Weigher {
  const useOf = usesIn(uses);
  return (text) =>
    candidatesOf(text, options).map((phrase) => {
      const features = featuresOf(text, phrase, useOf(phrase.key), uses.documents);
      const chance = predict(names.map((name) => features[name]));
      return { phrase, score: chance * (1 - TIE_BREAK / (1 + features.tfIdf)) };
    });
}
