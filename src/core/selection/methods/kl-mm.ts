import { Coverage } from '../coverage';
import { smoothedMixture } from '../distributions';
import { lazyGreedy } from '../greedy';
import { AKASH, mixtureOptions, type SelectionMethod } from '../method';

export const klMixture: SelectionMethod = {
  id: 'kl-mm',
  name: 'Distinctive and varied',
  technicalName: 'KL divergence with a mixture model',
  summary:
    'Picks terms that set these documents apart from the context and, between them, cover all their subjects.',
  citation: AKASH,
  options: mixtureOptions,
  usesLambda: true,
  covers: ({ domain, theta }) => smoothedMixture(domain, theta()),
  run: ({ domain, theta, engine, k, pinned, progress }) =>
    lazyGreedy(new Coverage(engine(), smoothedMixture(domain, theta())), k, pinned, progress),
};
