import { clustering, noUsage, rateOf, type Rate, type Size, type Usage } from './rates';

/** A smaller change of rate is not worth a place in a list, however sure it is. */
export const LEAST_RATIO = 1.5;
/** A rising term is new if its earlier rate was under this share of the present one. */
export const NEW_BELOW = 0.05;
/** χ² at 5%, with one degree of freedom. */
const LEAST_STRENGTH = 3.841;
export const FALSE_DISCOVERY_RATE = 0.05;

/** Some documents, and the usage of each term that they hold. */
export interface Sample {
  size: Size;
  usage: Map<number, Usage>;
}

export interface Change {
  term: number;
  kind: 'new' | 'rising' | 'fading';
  now: Rate;
  before: Rate;
  strength: number;
  isClear: boolean;
}

const deviance = (seen: number, expected: number): number =>
  seen > 0 ? 2 * seen * Math.log(seen / expected) : 0;

function together<Sums extends Size | Usage>(a: Sums, b: Sums): Sums {
  const sum = { ...a };
  for (const name in a) (sum[name] as number) += b[name] as number;
  return sum;
}

/**
 * The terms whose rate differs between two sets of documents, surest first. The statistic is the likelihood
 * ratio G (Dunning, 1993) divided by the term's clustering, so that one document's pet word is no trend.
 * `ever` is all that came earlier, of which `before` may be a part; a term that it used is not new.
 */
export function findChanges(now: Sample, before: Sample, ever: Sample, leastDocuments: number): Change[] {
  const size = together(now.size, before.size);
  const changes: Change[] = [];
  let tested = 0;
  for (const term of new Set([...now.usage.keys(), ...before.usage.keys()])) {
    const [a, b] = [now.usage.get(term) ?? noUsage(), before.usage.get(term) ?? noUsage()];
    if (a.documents + b.documents < leastDocuments) continue;
    tested++;
    const common = (a.count + b.count) / size.words;
    const g = deviance(a.count, common * now.size.words) + deviance(b.count, common * before.size.words);
    if (g < LEAST_STRENGTH) continue;

    const usual = clustering(together(a, b), size);
    const rates = { now: rateOf(a, now.size, usual), before: rateOf(b, before.size, usual) };
    const rises = rates.now.rate > rates.before.rate;
    const [higher, lower] = rises ? [rates.now, rates.before] : [rates.before, rates.now];
    // A burst in a short period would be diluted in the clustering of both together.
    const strength = g / Math.max(usual, rises ? clustering(a, now.size) : clustering(b, before.size));
    if (
      strength < LEAST_STRENGTH ||
      higher.documents < leastDocuments ||
      higher.rate < LEAST_RATIO * lower.rate
    )
      continue;
    const isNew =
      (ever.usage.get(term)?.count ?? 0) / ever.size.words < (NEW_BELOW * a.count) / now.size.words;
    changes.push({
      term,
      kind: !rises ? 'fading' : isNew ? 'new' : 'rising',
      ...rates,
      strength,
      isClear: false,
    });
  }
  changes.sort((a, b) => b.strength - a.strength || a.term - b.term);

  // Benjamini and Hochberg (1995), with Chernoff's bound for p, which holds for small counts where χ² does not.
  const lastClear = changes.findLastIndex(
    ({ strength }, i) => 2 * Math.exp(-strength / 2) <= (FALSE_DISCOVERY_RATE * (i + 1)) / tested,
  );
  return changes.map((change, i) => ({ ...change, isClear: i <= lastClear }));
}
