// Rows of the mutual information matrix (eq. 4). A row lists only the terms that share a unit with its own.
// For the terms apart from it, I depends on the two document frequencies alone: one value a group.
import { isHalfFree, reserve } from './cache.as';
import {
  cachedApart,
  cachedRows,
  denseRow,
  groupCount,
  groupDf,
  groupEntropy,
  groupOf,
  groupStarts,
  met,
  pLogP,
  spareApart,
  spareRow,
  termCount,
  together,
  unitCount,
} from './memory.as';
import { countTogether } from './together.as';
import { Floats, Ints } from './vector.as';

/** Below this, I is the rounding error of an independent pair. */
const NOISE: f64 = 1e-15;
const HEADER_BYTES = 16;
const ENTRY_BYTES = 12;

@unmanaged
export class Row {
  /** Σ_t I(s;t) over every term, listed or not. */
  total: f64;
  /** A multiple of 4, for SIMD: the spare position past the last term pads it, with a value of 0. */
  size: i32;

  @inline
  get values(): Floats {
    return changetype<Floats>(changetype<usize>(this) + HEADER_BYTES);
  }

  @inline
  get terms(): Ints {
    return changetype<Ints>(this.values.address(this.size));
  }
}

export function entropyOf(s: i32): f64 {
  return groupEntropy[groupOf[s]];
}

/** I = H(s) + H(t) − H(s,t), for terms in `a` and `b` of `n` units that share `both`. */
function information(table: Floats, n: i32, a: i32, b: i32, both: i32, entropies: f64): f64 {
  const value = table[both] + table[b - both] + (table[a - both] + table[n - a - b + both]) + entropies;
  return value > NOISE ? value : 0;
}

/** By group, I between s and a term that it never meets; then a 0 for SIMD, and then the sum over all terms. */
export function apartFrom(s: i32): Floats {
  const own = groupOf[s];
  const cached = atomic.load<i32>(cachedApart.address(own));
  if (cached) return changetype<Floats>(cached);

  const address = reserve((groupCount + 2) * 8);
  const apart = changetype<Floats>(address ? address : spareApart);
  const a = groupDf[own];
  let total: f64 = 0;
  for (let g = 0; g < groupCount; g++) {
    const b = groupDf[g];
    apart[g] =
      a + b > unitCount ? 0 : information(pLogP, unitCount, a, b, 0, groupEntropy[own] + groupEntropy[g]);
    total += apart[g] * (groupStarts[g + 1] - groupStarts[g]);
  }
  apart[groupCount] = 0;
  apart[groupCount + 1] = total;
  if (address) atomic.store<i32>(cachedApart.address(own), address);
  return apart;
}

/** Turns the counts of the `size` terms met into the row's entries, and clears them. */
function fillRow(row: Row, s: i32, size: i32): void {
  const apart = apartFrom(s);
  const a = groupDf[groupOf[s]];
  const entropy = entropyOf(s);
  const terms = row.terms;
  const values = row.values;
  let total = apart[groupCount + 1];
  memory.copy(terms.address(0), met.address(0), size * 4);
  for (let i = 0; i < size; i++) {
    const t = terms[i];
    const g = groupOf[t];
    const value = information(pLogP, unitCount, a, groupDf[g], together[t], entropy + groupEntropy[g]);
    together[t] = 0;
    values[i] = value;
    total += value - apart[g];
  }
  row.total = total;
}

/** The row of s, good until this thread asks for another. */
export function rowOf(s: i32): Row {
  const cached = atomic.load<i32>(cachedRows.address(s));
  if (cached) return changetype<Row>(cached);
  const size = countTogether(s);
  const padded = (size + 3) & ~3;
  const address = reserve(HEADER_BYTES + padded * ENTRY_BYTES);
  const row = changetype<Row>(address ? address : spareRow);
  row.size = padded;
  fillRow(row, s, size);
  for (let i = size; i < padded; i++) {
    row.terms[i] = termCount;
    row.values[i] = 0;
  }
  if (address) atomic.store<i32>(cachedRows.address(s), address);
  return row;
}

/** Positions run from the most frequent term down. */
const ROWS_AHEAD = 1024;
let nextAhead = 0;

/** Caches the row of one more frequent term, while half the cache is free. False when there is no more to do. */
export function buildAhead(): bool {
  if (nextAhead >= min(ROWS_AHEAD, termCount) || !isHalfFree()) return false;
  rowOf(nextAhead++);
  return true;
}

// A term is expanded to be measured, and again straight afterwards if it is taken.
let expanded = -1;
let expandedTotal: f64 = 0;

/** Writes I(s;t) for every t to `denseRow`, and returns their sum. */
export function expandRow(s: i32): f64 {
  if (s == expanded) return expandedTotal;
  const row = rowOf(s);
  const apart = apartFrom(s);
  const dense = denseRow;
  for (let g = 0; g < groupCount; g++) {
    const value = f64x2.splat(apart[g]);
    // A pair may run one past the group, into a place that is written next.
    for (let t = groupStarts[g], end = groupStarts[g + 1]; t < end; t += 2) dense.setLanes(t, value);
  }
  dense[termCount] = 0;
  const terms = row.terms;
  for (let i = 0, size = row.size; i < size; i++) dense[terms[i]] = row.values[i];
  expanded = s;
  expandedTotal = row.total;
  return row.total;
}
