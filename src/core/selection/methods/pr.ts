import { listOptions, type SelectionMethod } from '../method';
import { pageRank } from '../page-rank';
import { highest } from '../ranking';

export const termPageRank: SelectionMethod = {
  id: 'pr',
  name: 'Best connected',
  technicalName: 'PageRank',
  summary: 'Ranks terms by how strongly they are linked to other well-linked terms in these documents.',
  citation: 'Mihalcea and Tarau (2004). TextRank: bringing order into text. EMNLP.',
  options: listOptions,
  usesLambda: false,
  run: ({ engine, k, pinned, progress }) => highest(pageRank(engine(), progress), k, pinned),
};
