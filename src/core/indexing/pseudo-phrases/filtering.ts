import { Samples } from '../../learning/samples';
import type { Progress } from '../../progress';
import { bestFirst, isRightFor, type Example, type Setting, type Suggester } from '../method';
import { candidatesOf, type CandidateOptions } from './candidates';
import { featuresOf, type Features } from './features';
import { emptyUsage, restoreUsage, storeUsage, type StoredUsage } from './usage';

/** What a model needs, beside its learner, to describe a new document's candidates as it did in training. */
export interface Filtering {
  options: CandidateOptions;
  usage: StoredUsage;
}

/** A row for each candidate that is known to be right or wrong. */
export function samplesOf(
  examples: Example[],
  setting: Setting,
  { minCount, spreadCounts }: CandidateOptions,
  names: (keyof Features)[],
  progress: Progress,
): { samples: Samples; filtering: Filtering } {
  const { subjects } = setting;
  const options = { minCount, spreadCounts };
  const usage = emptyUsage(examples.length, subjects);
  const read = examples.map((example, i) => {
    progress(i / examples.length / 2);
    const candidates = candidatesOf(example.document, setting, options);
    const gold = new Set(example.gold.flatMap((uri) => subjects.numberOf(uri) ?? []));
    for (const subject of candidates.keys()) usage.matched[subject]++;
    for (const subject of gold) usage.given[subject]++;
    return { example, candidates, gold };
  });
  const samples = new Samples(names.length);
  read.forEach(({ example, candidates, gold }, i) => {
    progress((1 + i / examples.length) / 2);
    const words = example.document.tokens.length;
    for (const [subject, features] of featuresOf(candidates, words, subjects, usage, gold)) {
      const isRight = isRightFor(example, subjects.uris[subject]);
      if (isRight !== undefined) samples.add(rowOf(features, names), isRight);
    }
  });
  return { samples, filtering: { options, usage: storeUsage(usage, subjects) } };
}

export function filteringSuggester(
  filtering: Filtering,
  setting: Setting,
  names: (keyof Features)[],
  predict: (row: number[]) => number,
): Suggester {
  const { subjects } = setting;
  const usage = restoreUsage(filtering.usage, subjects);
  return (document) => {
    const candidates = candidatesOf(document, setting, filtering.options);
    return bestFirst(
      featuresOf(candidates, document.tokens.length, subjects, usage).map(([subject, features]) => ({
        uri: subjects.uris[subject],
        // Candidates often tie. As in the originals TF×IDF then decides, here by too little to show in a score.
        score: predict(rowOf(features, names)) * (1 - 1e-6 / (1 + features.tfIdf)),
      })),
    );
  };
}

const rowOf = (features: Features, names: (keyof Features)[]): number[] =>
  names.map((name) => features[name]);
