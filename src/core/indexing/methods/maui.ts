import { z } from 'zod';
import { predictBaggedTrees, trainBaggedTrees, type BaggedTrees } from '../../learning/bagged-trees';
import type { IndexingMethod } from '../method';
import { candidateOptions } from '../pseudo-phrases/candidates';
import type { Features } from '../pseudo-phrases/features';
import { filteringSuggester, samplesOf, type Filtering } from '../pseudo-phrases/filtering';
import { KEA_FEATURES } from './kea';

const FEATURES: (keyof Features)[] = [...KEA_FEATURES, 'tf', 'idf', 'last', 'spread', 'keyphraseness'];

/** A tenth of a small training set would hold hardly any right candidate. */
const SMALLEST_BAG = 2_000;

const options = candidateOptions.extend({
  trees: z.int().min(1).max(500).default(50).meta({ title: 'Number of trees' }),
  bagPercent: z
    .int()
    .min(1)
    .max(100)
    .default(10)
    .meta({ title: 'Percentage of the candidates for each tree' }),
});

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
    const share = Math.ceil((samples.count * bagPercent) / 100);
    const bagSize = Math.max(share, Math.min(samples.count, SMALLEST_BAG));
    const bagging = { trees, bagSize, leafSize: 2, seed: 1 };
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
