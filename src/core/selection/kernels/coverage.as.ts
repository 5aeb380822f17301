// The gain in KL divergence: Σ_t p(t)·ln(1 + x), where x = p(s)·p(t|s)/q(t). A term's need is p/q.
import { Pair, Quad } from './lanes.as';
import {
  denseRow,
  groupCount,
  groupNeed,
  groupOf,
  groupStarts,
  p,
  q,
  results,
  rough,
  termCount,
} from './memory.as';
import { apartFrom, entropyOf, expandRow, rowOf } from './rows.as';

/** Covers the rounding of single precision, as a share of the terms summed. */
const SLACK: f64 = 3e-6;

/** Brings what the bounds read up to date with q. */
export function summariseNeeds(): void {
  const one = f64x2.splat(1);
  for (let g = 0; g < groupCount; g++) {
    let need = f64x2.splat(0);
    for (let t = groupStarts[g], end = groupStarts[g + 1]; t < end; t += 2) {
      const mass = p.lanes(t);
      const inverse = f64x2.div(one, q.lanes(t));
      const singles = v128.shuffle<f32>(
        f32x4.demote_f64x2_zero(mass),
        f32x4.demote_f64x2_zero(inverse),
        0,
        4,
        1,
        5,
      );
      rough.setLanes(t, singles);
      const pair = f64x2.mul(mass, inverse);
      need = f64x2.add(need, t + 1 < end ? pair : f64x2.replace_lane(pair, 1, 0));
    }
    groupNeed[g] = Pair.sum(need);
  }
}

/** A term with no information spreads only to itself. */
function gainAlone(s: i32): f64 {
  return p[s] * Math.log1p(p[s] / q[s]);
}

export function coverageGain(s: i32): f64 {
  if (entropyOf(s) == 0) return gainAlone(s);
  const scale = f64x2.splat(p[s] / expandRow(s));
  let gain = f64x2.splat(0);
  for (let t = 0; t < termCount; t += 2) {
    gain = Pair.mulAdd(p.lanes(t), Pair.logGrowth(f64x2.mul(denseRow.lanes(t), scale), q.lanes(t)), gain);
  }
  return Pair.sum(gain);
}

/** Just above the gain, from the sparse row alone: for the terms that s never meets, ln(1 + x) ≤ x sums by group. */
export function coverageBound(s: i32): f64 {
  if (entropyOf(s) == 0) return gainAlone(s);
  const row = rowOf(s);
  const apart = apartFrom(s);
  const scale = p[s] / row.total;
  let ifAllApart = f64x2.splat(0);
  for (let g = 0; g < groupCount; g += 2)
    ifAllApart = Pair.mulAdd(apart.lanes(g), groupNeed.lanes(g), ifAllApart);

  const terms = row.terms;
  const values = row.values;
  const groups = groupOf;
  const singles = rough;
  const scales = f32x4.splat(scale as f32);
  let gain = f64x2.splat(0);
  let notApart = f64x2.splat(0);
  for (let i = 0, size = row.size; i < size; i += 4) {
    const t = terms[i],
      u = terms[i + 1],
      v = terms[i + 2],
      w = terms[i + 3];
    const low = singles.gather(t, u);
    const high = singles.gather(v, w);
    const mass = v128.shuffle<f32>(low, high, 0, 2, 4, 6);
    const perInformation = f32x4.mul(scales, v128.shuffle<f32>(low, high, 1, 3, 5, 7));
    const x = f32x4.mul(Quad.fromPairs(values.lanes(i), values.lanes(i + 2)), perInformation);
    gain = Quad.addTo(gain, f32x4.mul(mass, Quad.log1pAbove(x)));
    const ifApart = Quad.fromPairs(apart.gather(groups[t], groups[u]), apart.gather(groups[v], groups[w]));
    notApart = Quad.addTo(notApart, f32x4.mul(mass, f32x4.mul(ifApart, perInformation)));
  }
  return (Pair.sum(gain) + scale * Pair.sum(ifAllApart)) * (1 + SLACK) - Pair.sum(notApart);
}

export function cover(s: i32): void {
  if (entropyOf(s) == 0) {
    q[s] += p[s];
  } else {
    const scale = f64x2.splat(p[s] / expandRow(s));
    for (let t = 0; t < termCount; t += 2) q.setLanes(t, Pair.mulAdd(denseRow.lanes(t), scale, q.lanes(t)));
  }
  summariseNeeds();
}

/** Over the terms whose need is above `level`, writes to `results`: Σp, Σq and Σ p·ln(need/level). */
export function sumAboveLevel(level: f64): void {
  let mass = f64x2.splat(0);
  let covered = f64x2.splat(0);
  let excess = f64x2.splat(0);
  for (let t = 0; t < termCount; t += 2) {
    const limit = f64x2.mul(q.lanes(t), f64x2.splat(level));
    const above = f64x2.gt(p.lanes(t), limit);
    if (!v128.any_true(above)) continue;
    const massAbove = v128.and(p.lanes(t), above);
    mass = f64x2.add(mass, massAbove);
    covered = f64x2.add(covered, v128.and(q.lanes(t), above));
    excess = Pair.mulAdd(
      massAbove,
      Pair.logGrowth(v128.and(f64x2.sub(massAbove, limit), above), limit),
      excess,
    );
  }
  results[0] = Pair.sum(mass);
  results[1] = Pair.sum(covered);
  results[2] = Pair.sum(excess);
}
