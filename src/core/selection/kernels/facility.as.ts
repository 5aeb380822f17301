// The gain in facility location: Σ_t max(0, I(s;t) − best(t)).
import { Pair } from './lanes.as';
import { best, denseRow, groupCount, groupLeast, groupOf, groupStarts, termCount } from './memory.as';
import { apartFrom, expandRow, rowOf } from './rows.as';

/** Covers the rounding error of a bound, as a share of the terms summed. */
const SLACK: f64 = 1e-10;

/** max(0, x), without a branch or the cost of NaN rules. */
function positive(x: f64): f64 {
  return 0.5 * (x + abs(x));
}

export function facilityGain(s: i32): f64 {
  expandRow(s);
  const zero = f64x2.splat(0);
  let gain = zero;
  for (let t = 0; t < termCount; t += 2) {
    gain = f64x2.add(gain, f64x2.pmax(f64x2.sub(denseRow.lanes(t), best.lanes(t)), zero));
  }
  return Pair.sum(gain);
}

/** Just above the gain while nothing is selected. */
export function firstFacilityBound(s: i32): f64 {
  return rowOf(s).total * (1 + SLACK);
}

/** Just above the gain, from the sparse row and the few groups where a term that s never meets could improve. */
export function facilityBound(s: i32): f64 {
  const row = rowOf(s);
  const apart = apartFrom(s);
  let gain: f64 = 0;
  for (let g = 0; g < groupCount; g++) {
    const value = apart[g];
    if (value <= groupLeast[g]) continue;
    for (let t = groupStarts[g], end = groupStarts[g + 1]; t < end; t++) gain += positive(value - best[t]);
  }
  const terms = row.terms;
  let notApart: f64 = 0;
  for (let i = 0, size = row.size; i < size; i++) {
    const t = terms[i];
    gain += positive(row.values[i] - best[t]);
    notApart += positive(apart[groupOf[t]] - best[t]);
  }
  return gain * (1 + SLACK) - notApart;
}

export function openFacility(s: i32): void {
  expandRow(s);
  for (let t = 0; t < termCount; t += 2) best.setLanes(t, f64x2.pmax(best.lanes(t), denseRow.lanes(t)));
  for (let g = 0; g < groupCount; g++) {
    let least = Infinity;
    for (let t = groupStarts[g], end = groupStarts[g + 1]; t < end; t++) if (best[t] < least) least = best[t];
    groupLeast[g] = least;
  }
}
