// Rows of the mutual information matrix (eq. 4). A row lists only the terms that share a unit with its own.
// For the others I depends on the two document frequencies alone, so `apart` holds one value a group.
import {
  apart,
  cache,
  cacheBytes,
  cachedRows,
  cacheUsed,
  denseRow,
  groupCount,
  groupDf,
  groupEntropy,
  groupOf,
  groupStarts,
  met,
  pLogP,
  postings,
  postingStarts,
  spareRow,
  termCount,
  together,
  unitCount,
  unitStarts,
  unitTerms,
} from './memory.as';
import { Floats, Ints } from './vector.as';

/** Below this, I is the rounding error of an independent pair. */
const NOISE: f64 = 1e-15;
const HEADER_BYTES = 16;
const ENTRY_BYTES = 12;

@unmanaged
export class Row {
  /** Σ_t I(s;t) over every term, listed or not. */
  total: f64;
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

/** I = H(s) + H(t) − H(s,t), for terms in `a` and `b` of `n` units that share `both`. */
function information(table: Floats, n: i32, a: i32, b: i32, both: i32, entropies: f64): f64 {
  const value = table[both] + table[b - both] + (table[a - both] + table[n - a - b + both]) + entropies;
  return value > NOISE ? value : 0;
}

let apartGroup = -1;

/** Sets `apart[g]` to I between s and a term of group g that it never meets. */
export function fillApart(s: i32): void {
  const own = groupOf[s];
  if (own == apartGroup) return;
  apartGroup = own;
  const a = groupDf[own];
  const entropy = groupEntropy[own];
  for (let g = 0; g < groupCount; g++) {
    const b = groupDf[g];
    apart[g] = a + b > unitCount ? 0 : information(pLogP, unitCount, a, b, 0, entropy + groupEntropy[g]);
  }
}

/** Counts in `together` the units that s shares with each term, lists those terms in `met`, and says how many. */
function countTogether(s: i32): i32 {
  const counts = together;
  const terms = unitTerms;
  const list = met;
  let size = 0;
  for (let i = postingStarts[s], last = postingStarts[s + 1]; i < last; i++) {
    const unit = postings[i];
    for (let j = unitStarts[unit], end = unitStarts[unit + 1]; j < end; j++) {
      const t = terms[j];
      const count = counts[t];
      counts[t] = count + 1;
      // Always written, and kept only if new: a branch here could not be predicted.
      list[size] = t;
      size += i32(count == 0);
    }
  }
  return size;
}

/** Room in the cache or, once that is full, this thread's spare row. */
function allocateRow(s: i32, size: i32): Row {
  const bytes = (HEADER_BYTES + size * ENTRY_BYTES + 7) & ~7;
  const used = cacheUsed.address(0);
  if (atomic.load<i32>(used) > cacheBytes) return changetype<Row>(spareRow);
  const offset = atomic.add<i32>(used, bytes);
  if (offset + bytes > cacheBytes) return changetype<Row>(spareRow);
  cachedRows[s] = (cache as i32) + offset;
  return changetype<Row>(cache + offset);
}

function buildRow(s: i32): Row {
  const size = countTogether(s);
  const row = allocateRow(s, size);
  row.size = size;
  fillApart(s);
  let total: f64 = 0;
  for (let g = 0; g < groupCount; g++) total += apart[g] * (groupStarts[g + 1] - groupStarts[g]);

  const a = groupDf[groupOf[s]];
  const entropy = groupEntropy[groupOf[s]];
  const terms = row.terms;
  for (let i = 0; i < size; i++) {
    const t = met[i];
    const g = groupOf[t];
    const value = information(pLogP, unitCount, a, groupDf[g], together[t], entropy + groupEntropy[g]);
    together[t] = 0;
    terms[i] = t;
    row.values[i] = value;
    total += value - apart[g];
  }
  row.total = total;
  return row;
}

/** The row of s, good until this thread asks for another. */
export function rowOf(s: i32): Row {
  return cachedRows[s] ? changetype<Row>(cachedRows[s]) : buildRow(s);
}

let expanded = -1;
let expandedTotal: f64 = 0;

/** Writes I(s;t) for every t to `denseRow`, and returns their sum. */
export function expandRow(s: i32): f64 {
  if (s == expanded) return expandedTotal;
  const row = rowOf(s);
  const dense = denseRow;
  fillApart(s);
  for (let g = 0; g < groupCount; g++) {
    const value = f64x2.splat(apart[g]);
    // A pair may run one past the group, into a place that the next group then fills.
    for (let t = groupStarts[g], end = groupStarts[g + 1]; t < end; t += 2) dense.setLanes(t, value);
  }
  dense[termCount] = 0;
  const terms = row.terms;
  for (let i = 0, size = row.size; i < size; i++) dense[terms[i]] = row.values[i];
  expanded = s;
  expandedTotal = row.total;
  return row.total;
}

export function entropyOf(s: i32): f64 {
  return groupEntropy[groupOf[s]];
}
