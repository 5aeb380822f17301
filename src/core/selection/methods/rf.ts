import { relativeFrequencies } from '../distributions';
import { AKASH, listOptions, type SelectionMethod } from '../method';
import { highest } from '../ranking';

export const relativeFrequency: SelectionMethod = {
  id: 'rf',
  name: 'Most frequent',
  technicalName: 'Relative frequency',
  summary: 'Ranks terms by how often they occur in these documents, and ignores the context.',
  citation: `A baseline in ${AKASH}`,
  options: listOptions,
  usesLambda: false,
  run: ({ domain, k, pinned }) => highest(relativeFrequencies(domain), k, pinned),
};
