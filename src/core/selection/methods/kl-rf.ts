import { Coverage } from '../coverage';
import { relativeFrequencies } from '../distributions';
import { lazyGreedy } from '../greedy';
import { AKASH, listOptions, type SelectionMethod } from '../method';

export const klFrequency: SelectionMethod = {
  id: 'kl-rf',
  name: 'Frequent and varied',
  technicalName: 'KL divergence with relative frequency',
  summary:
    'Picks common terms that, between them, cover all the subjects of these documents, and ignores the context.',
  citation: AKASH,
  options: listOptions,
  usesLambda: false,
  covers: ({ domain }) => relativeFrequencies(domain),
  run: ({ domain, engine, k, pinned, progress }) =>
    lazyGreedy(new Coverage(engine(), relativeFrequencies(domain)), k, pinned, progress),
};
