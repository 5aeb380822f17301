import { predictNaiveBayes, trainNaiveBayes, type NaiveBayes } from '../../learning/naive-bayes';
import type { ExtractionMethod } from '../method';
import { candidateOptions, type CandidateOptions } from '../patterns';
import { filteringWeigher, samplesOf, type Features } from '../training/filtering';
import type { Uses } from '../training/uses';

export const KEA_FEATURES: (keyof Features)[] = ['tfIdf', 'first', 'length'];

export const kea: ExtractionMethod<CandidateOptions, { uses: Uses; bayes: NaiveBayes }> = {
  id: 'kea',
  name: 'Learned odds',
  technicalName: 'KEA',
  summary: 'Learns how much a phrase’s frequency, first position and length count.',
  citation:
    'Witten, Paynter, Frank, Gutwin and Nevill-Manning (1999), KEA: practical automatic keyphrase extraction.',
  options: candidateOptions('noun-phrases', 4),
  version: 1,
  usesCollection: false,
  train(examples, _, options, progress) {
    const { samples, uses } = samplesOf(examples, options, KEA_FEATURES, progress);
    return { learned: { uses, bayes: trainNaiveBayes(samples) } };
  },
  weigher: (_, options, { uses, bayes }) =>
    filteringWeigher(uses, options, KEA_FEATURES, (row) => predictNaiveBayes(bayes, row)),
};
