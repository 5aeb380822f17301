// The gain in KL divergence: Σ_t p(t)·ln(1 + p(s)·p(t|s)/q(t)).
import {
  apart,
  denseRow,
  groupCount,
  groupNeed,
  groupOf,
  groupStarts,
  inverseQ,
  p,
  q,
  results,
  termCount,
} from './memory.as';
import { entropyOf, expandRow, fillApart, rowOf } from './rows.as';
import { sumOfLanes } from './vector.as';

/** Up to here, a short series stands in for ln(1 + x). */
const SMALL: f64 = 1.0 / 32;
/** Covers the rounding error of a bound, as a share of the terms summed. */
const SLACK: f64 = 1e-10;

/** Derives 1/q and each group's Σ p/q from q. */
export function refreshCoverage(): void {
  const one = f64x2.splat(1);
  for (let t = 0; t < termCount; t += 2) inverseQ.setLanes(t, f64x2.div(one, q.lanes(t)));
  for (let g = 0; g < groupCount; g++) {
    const end = groupStarts[g + 1];
    let t = groupStarts[g];
    let need = f64x2.splat(0);
    for (; t + 1 < end; t += 2) need = f64x2.add(need, f64x2.mul(p.lanes(t), inverseQ.lanes(t)));
    groupNeed[g] = sumOfLanes(need) + (t < end ? p[t] * inverseQ[t] : 0);
  }
}

/** A term with no information spreads only to itself. */
function gainAlone(s: i32): f64 {
  return p[s] * Math.log1p(p[s] * inverseQ[s]);
}

/** ln(1 + x) in both lanes, to 1e-15 of its value. */
function log1pLanes(x: v128): v128 {
  if (v128.any_true(f64x2.gt(x, f64x2.splat(SMALL)))) {
    return f64x2(Math.log1p(f64x2.extract_lane(x, 0)), Math.log1p(f64x2.extract_lane(x, 1)));
  }
  // 2·atanh(z), with z = x/(2 + x).
  const z = f64x2.div(x, f64x2.add(x, f64x2.splat(2)));
  const zz = f64x2.mul(z, z);
  let series = f64x2.add(f64x2.mul(zz, f64x2.splat(2.0 / 7)), f64x2.splat(2.0 / 5));
  series = f64x2.add(f64x2.mul(zz, series), f64x2.splat(2.0 / 3));
  series = f64x2.add(f64x2.mul(zz, series), f64x2.splat(2));
  return f64x2.mul(z, series);
}

export function coverageGain(s: i32): f64 {
  if (entropyOf(s) == 0) return gainAlone(s);
  const scale = f64x2.splat(p[s] / expandRow(s));
  let gain = f64x2.splat(0);
  for (let t = 0; t < termCount; t += 2) {
    const x = f64x2.mul(f64x2.mul(denseRow.lanes(t), scale), inverseQ.lanes(t));
    gain = f64x2.add(gain, f64x2.mul(p.lanes(t), log1pLanes(x)));
  }
  return sumOfLanes(gain);
}

/** Just above the gain, from the sparse row alone: for the terms that s never meets, ln(1 + x) ≤ x sums by group. */
export function coverageBound(s: i32): f64 {
  if (entropyOf(s) == 0) return gainAlone(s);
  const row = rowOf(s);
  const scale = p[s] / row.total;
  fillApart(s);
  let ifAllApart: f64 = 0;
  for (let g = 0; g < groupCount; g++) ifAllApart += apart[g] * groupNeed[g];

  const terms = row.terms;
  let gain: f64 = 0;
  let notApart: f64 = 0;
  for (let i = 0, size = row.size; i < size; i++) {
    const t = terms[i];
    const x = row.values[i] * scale * inverseQ[t];
    gain += p[t] * (x < 0.125 ? x * (1 - x * (0.5 - x * (1.0 / 3))) : Math.log(1 + x));
    notApart += apart[groupOf[t]] * p[t] * inverseQ[t];
  }
  return (gain + scale * ifAllApart) * (1 + SLACK) - scale * notApart;
}

export function cover(s: i32): void {
  if (entropyOf(s) == 0) {
    q[s] += p[s];
  } else {
    const scale = f64x2.splat(p[s] / expandRow(s));
    for (let t = 0; t < termCount; t += 2) {
      q.setLanes(t, f64x2.add(q.lanes(t), f64x2.mul(denseRow.lanes(t), scale)));
    }
  }
  refreshCoverage();
}

/** Over the terms with p/q above `level`, writes to `results`: Σp, Σq and Σ p·ln(p/(level·q)). */
export function sumAboveLevel(level: f64): void {
  let mass: f64 = 0;
  let covered: f64 = 0;
  let excess: f64 = 0;
  for (let t = 0; t < termCount; t++) {
    const need = p[t] * inverseQ[t];
    if (need <= level) continue;
    mass += p[t];
    covered += q[t];
    excess += p[t] * Math.log(need / level);
  }
  results[0] = mass;
  results[1] = covered;
  results[2] = excess;
}
