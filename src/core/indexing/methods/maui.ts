import type { z } from 'zod';
import { predictBaggedTrees, trainBaggedTrees, type BaggedTrees } from '../../learning/bagged-trees';
import { baggingFor, baggingOptions } from '../../learning/bagging-options';
import type { IndexingMethod } from '../method';
import { candidateOptions } from '../pseudo-phrases/candidates';
import type { Features } from '../pseudo-phrases/features';
import { filteringSuggester, samplesOf, type Filtering } from '../pseudo-phrases/filtering';
import { KEA_FEATURES } from './kea';

const FEATURES: (keyof Features)[] = [...KEA_FEATURES, 'tf', 'idf', 'last', 'spread', 'keyphraseness'];

const options = candidateOptions.extend(baggingOptions.shape);

export const maui: IndexingMethod<z.infer<typeof options>, Filtering & { trees: BaggedTrees }> = {
  id: 'maui',
  name: 'Label matching with decision trees',
  technicalName: 'Maui',
  summary:
    'Finds labels in any word order, and also learns which concepts your indexers tend to choose. It suggests only what the text names.',
  citation: 'Medelyan (2009), Human-competitive automatic topic indexing.',
  options,
  version: 1,
  train(examples, setting, { trees, bagPercent, ...finding }, progress) {
    const { samples, filtering } = samplesOf(examples, setting, finding, FEATURES, (done) =>
      progress(done / 2),
    );
    const bagging = baggingFor(samples.count, { trees, bagPercent });
    return {
      learned: {
        ...filtering,
        trees: trainBaggedTrees(samples, bagging, (done) => progress((1 + done) / 2)),
      },
    };
  },
  suggester: (learned, setting) =>
    filteringSuggester(learned, setting, FEATURES, (row) => predictBaggedTrees(learned.trees, row)),
};
