import { predictBaggedTrees, trainBaggedTrees, type BaggedTrees } from '../../learning/bagged-trees';
import { baggingFor, baggingOptions, type BaggingOptions } from '../../learning/bagging-options';
import type { ExtractionMethod } from '../method';
import { candidateOptions, type CandidateOptions } from '../patterns';
import { filteringWeigher, samplesOf, type Features } from '../training/filtering';
import type { Uses } from '../training/uses';
import { KEA_FEATURES } from './kea';

const FEATURES: (keyof Features)[] = [...KEA_FEATURES, 'tf', 'idf', 'last', 'spread', 'keyphraseness'];

export const maui: ExtractionMethod<CandidateOptions & BaggingOptions, { uses: Uses; trees: BaggedTrees }> = {
  id: 'maui',
  name: 'Decision trees',
  technicalName: 'Maui',
  summary:
    'Learns from frequency, position and spread, and from which phrases your documents already have as keywords.',
  citation:
    'Medelyan, Frank and Witten (2009), Human-competitive tagging using automatic keyphrase extraction.',
  options: candidateOptions('noun-phrases', 4).extend(baggingOptions.shape),
  version: 1,
  usesCollection: false,
  train(examples, _, options, progress) {
    const { samples, uses } = samplesOf(examples, options, FEATURES, (done) => progress(done / 2));
    const bagging = baggingFor(samples.count, options);
    return {
      learned: { uses, trees: trainBaggedTrees(samples, bagging, (done) => progress((1 + done) / 2)) },
    };
  },
  weigher: (_, options, { uses, trees }) =>
    filteringWeigher(uses, options, FEATURES, (row) => predictBaggedTrees(trees, row)),
};
