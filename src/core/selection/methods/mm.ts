import { AKASH, mixtureOptions, type SelectionMethod } from '../method';
import { highest } from '../ranking';

export const mixtureModel: SelectionMethod = {
  id: 'mm',
  name: 'Most distinctive',
  technicalName: 'Mixture model',
  summary:
    'Ranks terms by how much of their use the context cannot explain, even where several say the same thing.',
  citation: AKASH,
  options: mixtureOptions,
  usesLambda: true,
  run: ({ theta, k, pinned }) => highest(theta(), k, pinned),
};
