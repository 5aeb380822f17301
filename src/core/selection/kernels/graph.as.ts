import { flow } from './memory.as';
import { entropyOf, rowOf } from './rows.as';

/**
 * Σ I(s;t)·flow(t) over the other terms that s meets. The term itself is summed and then taken out,
 * so that terms with the same postings add the same numbers in the same order, and stay tied.
 */
export function inflow(s: i32): f64 {
  const row = rowOf(s);
  const terms = row.terms;
  const from = flow;
  let sum: f64 = 0;
  for (let i = 0, size = row.size; i < size; i++) sum += row.values[i] * from[terms[i]];
  return sum - entropyOf(s) * from[s];
}
