/** Terms are 0…V−1, already sorted by code point, so a tie goes to the lower index. */
export interface DomainCounts {
  /** c(t) > 0. */
  counts: Float64Array;
  /** b(t) ≥ c(t); may be fractional. */
  background: Float64Array;
  /** n + 1 offsets into `unitTerms`. A unit is a document or passage, and may be empty. */
  unitStarts: Int32Array;
  /** Each unit's distinct terms, in no particular order. */
  unitTerms: Int32Array;
}

/** A target ready to select from. Keep it between calls: its index and caches go with it. */
export interface Domain extends Readonly<DomainCounts> {
  readonly termCount: number;
  readonly unitCount: number;
  /** C = Σc. */
  readonly total: number;
  readonly backgroundTotal: number;
  /** How many units hold each term. */
  readonly df: Int32Array;
  /** The most memory that cached rows of mutual information may take. */
  readonly cacheBytes: number;
}

/** All the rows of 200,000 abstracts fit in 128 bytes for each term of each unit. */
const cacheBytesFor = ({ unitTerms }: DomainCounts): number =>
  Math.max(280 * 2 ** 20, Math.min(128 * unitTerms.length, 1280 * 2 ** 20));

export function sum(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** Also checks the units, because the kernels read them without bounds checks. */
function documentFrequencies({ counts, unitStarts, unitTerms }: DomainCounts): Int32Array {
  if (unitStarts[0] !== 0 || unitStarts.at(-1) !== unitTerms.length) {
    throw new RangeError('The unit offsets must run from 0 to the number of unit terms.');
  }
  const df = new Int32Array(counts.length);
  const seenUpTo = new Int32Array(counts.length);
  for (let unit = 0; unit < unitStarts.length - 1; unit++) {
    const end = unitStarts[unit + 1];
    if (end < unitStarts[unit]) throw new RangeError('The unit offsets must not fall.');
    for (let i = unitStarts[unit]; i < end; i++) {
      const term = unitTerms[i];
      if (!(seenUpTo[term] <= unit)) throw new RangeError(`Unit ${unit} has an unknown or repeated term.`);
      seenUpTo[term] = unit + 1;
      df[term]++;
    }
  }
  return df;
}

/** The arrays are kept, not copied, and must not change afterwards. */
export function createDomain(source: DomainCounts, cacheBytes = cacheBytesFor(source)): Domain {
  const { counts, background, unitStarts, unitTerms } = source;
  if (background.length !== counts.length || !counts.every((count, t) => count > 0 && background[t] > 0)) {
    throw new RangeError('Every term needs a count and a background count above 0.');
  }
  return {
    counts,
    background,
    unitStarts,
    unitTerms,
    termCount: counts.length,
    unitCount: unitStarts.length - 1,
    total: sum(counts),
    backgroundTotal: sum(background),
    df: documentFrequencies(source),
    cacheBytes,
  };
}
