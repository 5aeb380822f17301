import type { Samples } from './samples';
import { bestSplit, bitsUpTo, columnOf, halvesOf, type Bits, type Split, type Stretch } from './splitting';

/**
 * Each feature's cut points, in rising order, by Fayyad and Irani (1993): cut where the least entropy is left,
 * and go on in both halves for as long as a cut saves more bits than it takes to describe.
 */
export function discretise(samples: Samples): number[][] {
  const { labels, count, width } = samples;
  const bits = bitsUpTo(count);
  const yes = labels.reduce((sum, label) => sum + label, 0);
  return Array.from({ length: width }, (_, feature) => {
    const column = columnOf(samples, feature);
    const cuts: number[] = [];
    const stretches: Stretch[] = [{ from: 0, to: count, yes }];
    for (const whole of stretches) {
      const split = bestSplit(column, labels, whole, 1, bits);
      if (!split || split.gain <= costOf(whole, split, bits)) continue;
      cuts.push(split.threshold);
      stretches.push(...halvesOf(whole, split));
    }
    return cuts.sort((a, b) => a - b);
  });
}

const classesIn = ({ from, to, yes }: Stretch): number => Number(yes > 0) + Number(yes < to - from);

function costOf(whole: Stretch, split: Split, bits: Bits): number {
  const term = (part: Stretch): number =>
    (classesIn(part) * bits(part.yes, part.to - part.from)) / (part.to - part.from);
  const [below, above] = halvesOf(whole, split);
  const delta = Math.log2(3 ** classesIn(whole) - 2) - term(whole) + term(below) + term(above);
  return Math.log2(whole.to - whole.from - 1) + delta;
}

/** The number of the interval that a value falls in, from 0 to the number of cuts. */
export function intervalOf(cuts: number[], value: number): number {
  // Samples are kept in single precision.
  const kept = Math.fround(value);
  let interval = 0;
  while (interval < cuts.length && kept > cuts[interval]) interval++;
  return interval;
}
