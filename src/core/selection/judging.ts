import { type Domain, sum } from './domain';
import { jointEntropy, mutualInformation } from './information';

function unitsHolding({ unitStarts, unitTerms }: Domain, term: number): number[] {
  const units = [];
  for (let at = unitTerms.indexOf(term), unit = 0; at >= 0; at = unitTerms.indexOf(term, at + 1)) {
    while (unitStarts[unit + 1] <= at) unit++;
    units.push(unit);
  }
  return units;
}

/** How many of these units hold each term. */
function countWithin({ termCount, unitStarts, unitTerms }: Domain, units: Iterable<number>): Int32Array {
  const counts = new Int32Array(termCount);
  for (const unit of units) {
    for (let i = unitStarts[unit]; i < unitStarts[unit + 1]; i++) counts[unitTerms[i]]++;
  }
  return counts;
}

/** The other terms that take most of a term's mass p(t|s), among those that it meets more often than by chance. */
export function standsInFor(domain: Domain, term: number, limit: number): { term: number; share: number }[] {
  const { df, unitCount } = domain;
  const together = countWithin(domain, unitsHolding(domain, term));
  const row = Float64Array.from(together, (both, t) => mutualInformation(both, df[term], df[t], unitCount));
  const total = sum(row);
  return [...row.keys()]
    .filter((t) => t !== term && together[t] * unitCount > df[term] * df[t])
    .sort((a, b) => row[b] - row[a] || a - b)
    .slice(0, limit)
    .map((t) => ({ term: t, share: row[t] / total }));
}

/**
 * CC = Σ I/H over selected × reference terms (section 4.2.1). A reference term is given as the distinct units that
 * hold it, so it need not be a candidate. A pair with no entropy adds nothing.
 */
export function categoryCorrespondence(domain: Domain, selected: number[], reference: Int32Array[]): number {
  const { df, unitCount } = domain;
  let correspondence = 0;
  for (const units of reference) {
    const together = countWithin(domain, units);
    for (const term of selected) {
      const table = [together[term], df[term], units.length, unitCount] as const;
      const information = mutualInformation(...table);
      if (information > 0) correspondence += information / jointEntropy(...table);
    }
  }
  return correspondence;
}
