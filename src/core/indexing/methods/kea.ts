import { predictNaiveBayes, trainNaiveBayes, type NaiveBayes } from '../../learning/naive-bayes';
import type { IndexingMethod } from '../method';
import { candidateOptions, type CandidateOptions } from '../pseudo-phrases/candidates';
import type { Features } from '../pseudo-phrases/features';
import { filteringSuggester, samplesOf, type Filtering } from '../pseudo-phrases/filtering';

export const KEA_FEATURES: (keyof Features)[] = [
  'tfIdf',
  'first',
  'length',
  'degree',
  'candidateDegree',
  'degreeRatio',
];

export const kea: IndexingMethod<CandidateOptions, Filtering & { bayes: NaiveBayes }> = {
  id: 'kea',
  name: 'Label matching with learned odds',
  technicalName: 'KEA++',
  summary:
    'Finds labels in any word order, and learns how much their frequency, position and links count. It is the method of HIVE.',
  citation:
    'Medelyan and Witten (2008), Domain-independent automatic keyphrase indexing with small training sets.',
  options: candidateOptions,
  version: 1,
  train(examples, setting, options, progress) {
    const { samples, filtering } = samplesOf(examples, setting, options, KEA_FEATURES, progress);
    return { learned: { ...filtering, bayes: trainNaiveBayes(samples) } };
  },
  suggester: (learned, setting) =>
    filteringSuggester(learned, setting, KEA_FEATURES, (row) => predictNaiveBayes(learned.bayes, row)),
};
