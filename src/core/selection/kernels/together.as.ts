// Co-occurrence counts for one term, from a walk over the units that hold it.
import {
  met,
  postings,
  postingStarts,
  termCount,
  together,
  unitCount,
  unitStarts,
  unitTerms,
} from './memory.as';

const UNITS_AT_ONCE = 32;

/** Only here so that the compiler keeps the reads of `prefetch`. */
export let prefetched = 0;

/** Reads the first cache lines of these postings' units in one short loop, so that the misses overlap. */
function prefetch(from: i32, to: i32): void {
  const terms = unitTerms;
  let sum = 0;
  for (let i = from; i < to; i++) {
    const start = unitStarts[postings[i]];
    const last = unitStarts[postings[i] + 1] - 1;
    sum +=
      terms[start] +
      terms[min(start + 16, last)] +
      terms[min(start + 32, last)] +
      terms[min(start + 48, last)];
  }
  prefetched = sum;
}

function count(from: i32, to: i32): void {
  const counts = together;
  const terms = unitTerms;
  for (let i = from; i < to; i++) {
    const unit = postings[i];
    const end = unitStarts[unit + 1];
    let j = unitStarts[unit];
    for (; j + 3 < end; j += 4) {
      const t = terms[j],
        u = terms[j + 1],
        v = terms[j + 2],
        w = terms[j + 3];
      counts[t]++;
      counts[u]++;
      counts[v]++;
      counts[w]++;
    }
    for (; j < end; j++) counts[terms[j]]++;
  }
}

/** Counts, and adds to the `size` terms in `met` those that are new. Returns the new size. */
function countAndList(from: i32, to: i32, size: i32): i32 {
  const counts = together;
  const terms = unitTerms;
  const list = met;
  for (let i = from; i < to; i++) {
    const unit = postings[i];
    for (let j = unitStarts[unit], end = unitStarts[unit + 1]; j < end; j++) {
      const t = terms[j];
      const before = counts[t];
      counts[t] = before + 1;
      // Always written, and kept only if new: a branch here could not be predicted.
      list[size] = t;
      size += i32(before == 0);
    }
  }
  return size;
}

/** Lists in `met` every term with a count, in order, testing 64 at a time. Returns how many. */
function listCounted(): i32 {
  const counts = together;
  const list = met;
  let size = 0;
  for (let first = 0, end = termCount; first < end; first += 64) {
    let present: u64 = 0;
    for (let bit = 0; bit < 64; bit += 16) {
      const t = first + bit;
      const low = i16x8.narrow_i32x4_s(counts.lanes(t), counts.lanes(t + 4));
      const high = i16x8.narrow_i32x4_s(counts.lanes(t + 8), counts.lanes(t + 12));
      present |= (i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0))) as u64) << bit;
    }
    for (; present; present &= present - 1) list[size++] = first + (ctz(present) as i32);
  }
  return size;
}

/** Counts in `together` the units that s shares with each term, lists those terms in `met`, and says how many. */
export function countTogether(s: i32): i32 {
  const end = postingStarts[s + 1];
  const steps = (f64(unitStarts[unitCount]) / unitCount) * (end - postingStarts[s]);
  // A long walk is quicker without the listing, by more than a scan of all the counts costs.
  const listAfter = steps > termCount / 16;
  let size = 0;
  for (let from = postingStarts[s]; from < end; from += UNITS_AT_ONCE) {
    const to = min(from + UNITS_AT_ONCE, end);
    prefetch(from, to);
    if (listAfter) count(from, to);
    else size = countAndList(from, to, size);
  }
  return listAfter ? listCounted() : size;
}
