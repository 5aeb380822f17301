import type { Domain } from '../domain';
import { listOptions, type SelectionMethod } from '../method';
import { highest } from '../ranking';

function standardisedLogOdds({ counts, background, total, backgroundTotal }: Domain): Float64Array {
  return counts.map((c, t) => {
    const b = background[t];
    const difference = Math.log(c / (total - c)) - Math.log(b / (backgroundTotal - b));
    // A lone candidate has infinite odds on both sides.
    return Number.isFinite(difference) ? difference / Math.sqrt(1 / c + 1 / b) : 0;
  });
}

export const logOdds: SelectionMethod = {
  id: 'lo',
  name: 'Unusually frequent',
  technicalName: 'Log-odds ratio',
  summary: 'Ranks terms by how surely they are commoner in these documents than in the context.',
  citation: 'Monroe, Colaresi and Quinn (2008). Fightin’ words. Political Analysis 16(4).',
  options: listOptions,
  usesLambda: false,
  run: ({ domain, k, pinned }) => highest(standardisedLogOdds(domain), k, pinned),
};
