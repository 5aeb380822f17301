import type { Samples } from './samples';

/** The entropy of `count` answers of which `yes` are yes, times `count`: the bits that it takes to send them all. */
export type Bits = (yes: number, count: number) => number;

/** Every possible split asks for these, so their logarithms are worked out once. */
export function bitsUpTo(most: number): Bits {
  const table = Float64Array.from({ length: most + 1 }, (_, n) => n && n * Math.log2(n));
  return (yes, count) => table[count] - table[yes] - table[count - yes];
}

/** One feature of all the rows. */
export interface Column {
  values: Float32Array;
  /** The rows' numbers, from the lowest value to the highest. */
  order: Uint32Array;
}

export function columnOf({ values: cells, count, width }: Samples, feature: number): Column {
  const values = new Float32Array(count);
  const order = new Uint32Array(count);
  for (let row = 0; row < count; row++) {
    values[row] = cells[row * width + feature];
    order[row] = row;
  }
  return { values, order: order.sort((a, b) => values[a] - values[b]) };
}

export interface Split {
  /** The place in the column's order of the first row above the threshold. */
  at: number;
  threshold: number;
  yesBelow: number;
  /** The bits that it saves, over all the rows. */
  gain: number;
  /** How many thresholds it was chosen from. */
  choices: number;
}

/** The places `from` up to `to` in a column's order, of which `yes` are yes. */
export interface Stretch {
  from: number;
  to: number;
  yes: number;
}

/** The split that leaves the least entropy, with at least `fewest` rows on each side. */
export function bestSplit(
  { values, order }: Column,
  labels: Uint8Array,
  { from, to, yes }: Stretch,
  fewest: number,
  bits: Bits,
): Split | undefined {
  let least = Infinity;
  let best = 0;
  let yesBelow = 0;
  let choices = 0;
  for (let at = from + 1, seen = 0; at <= to - fewest; at++) {
    seen += labels[order[at - 1]];
    if (at - from < fewest || values[order[at - 1]] === values[order[at]]) continue;
    choices++;
    const left = bits(seen, at - from) + bits(yes - seen, to - at);
    if (left < least) [least, best, yesBelow] = [left, at, seen];
  }
  if (choices === 0) return undefined;
  const threshold = (values[order[best - 1]] + values[order[best]]) / 2;
  return { at: best, threshold, yesBelow, gain: bits(yes, to - from) - least, choices };
}

export const halvesOf = ({ from, to, yes }: Stretch, { at, yesBelow }: Split): [Stretch, Stretch] => [
  { from, to: at, yes: yesBelow },
  { from: at, to, yes: yes - yesBelow },
];
