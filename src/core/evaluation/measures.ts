export interface Measures {
  precision: number;
  recall: number;
  f1: number;
  ndcg: number;
  /** Average precision. It divides by all the gold, not by the part that was found. */
  ap: number;
}

/** One document's answers, best first, and the right ones. */
export interface Ranking {
  ranked: readonly string[];
  gold: ReadonlySet<string>;
}

interface Tally {
  hits: number;
  places: number;
  gold: number;
  gain: number;
  idealGain: number;
  /** The sum of the precisions at each right answer. */
  precisions: number;
}

export const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => ratio(sum(values), values.length);

const discount = (place: number): number => 1 / Math.log2(place + 2);

function tally({ ranked, gold }: Ranking, k: number): Tally {
  const right = [...new Set(ranked)]
    .slice(0, k)
    .flatMap((answer, place) => (gold.has(answer) ? [place] : []));
  const ideal = Array.from({ length: Math.min(k, gold.size) }, (_, place) => discount(place));
  return {
    hits: right.length,
    places: k,
    gold: gold.size,
    gain: sum(right.map(discount)),
    idealGain: sum(ideal),
    precisions: sum(right.map((place, i) => (i + 1) / (place + 1))),
  };
}

const measuresOf = ({ hits, places, gold, gain, idealGain, precisions }: Tally): Measures => ({
  precision: ratio(hits, places),
  recall: ratio(hits, gold),
  f1: ratio(2 * hits, places + gold),
  ndcg: ratio(gain, idealGain),
  ap: ratio(precisions, gold),
});

/** Precision divides by k even when there are fewer answers. A repeated answer counts once. */
export const measuresAt = (ranking: Ranking, k: number): Measures => measuresOf(tally(ranking, k));

/** Every document counts the same. */
export function meanMeasures(rankings: readonly Ranking[], k: number): Measures {
  const each = rankings.map((ranking) => measuresAt(ranking, k));
  const of = (name: keyof Measures): number => mean(each.map((measures) => measures[name]));
  return { precision: of('precision'), recall: of('recall'), f1: of('f1'), ndcg: of('ndcg'), ap: of('ap') };
}

/** Counts are added up over the documents before they are divided, so a document with more gold counts for more. */
export function pooledMeasures(rankings: readonly Ranking[], k: number): Measures {
  const each = rankings.map((ranking) => tally(ranking, k));
  const of = (name: keyof Tally): number => sum(each.map((counts) => counts[name]));
  return measuresOf({
    hits: of('hits'),
    places: of('places'),
    gold: of('gold'),
    gain: of('gain'),
    idealGain: of('idealGain'),
    precisions: of('precisions'),
  });
}
