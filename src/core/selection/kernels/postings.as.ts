import { positionOf, postings, postingStarts, unitStarts, unitTerms } from './memory.as';

/**
 * Renumbers the terms of these units by position, and enters the units in their postings.
 * `postingStarts[t + 1]` is t's cursor: it begins at t's start, and so ends at the start of t + 1.
 */
export function indexUnits(from: i32, to: i32): void {
  for (let unit = from; unit < to; unit++) {
    for (let i = unitStarts[unit], end = unitStarts[unit + 1]; i < end; i++) {
      const t = positionOf[unitTerms[i]];
      const cursor = postingStarts[t + 1];
      unitTerms[i] = t;
      postings[cursor] = unit;
      postingStarts[t + 1] = cursor + 1;
    }
  }
}
