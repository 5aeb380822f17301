import type { Progress } from '../progress';
import { seeded } from './random';
import type { Samples } from './samples';
import {
  bestSplit,
  bitsUpTo,
  columnOf,
  halvesOf,
  type Bits,
  type Column,
  type Split,
  type Stretch,
} from './splitting';

export interface Bagging {
  trees: number;
  /** How many rows each tree draws, with replacement. */
  bagSize: number;
  /** The fewest rows in a leaf. */
  leafSize: number;
  seed: number;
}

/** Its nodes, the root first. */
interface DecisionTree {
  features: Uint16Array;
  /** The node for values up to the threshold, which the node for the rest follows. 0 at a leaf. */
  children: Uint32Array;
  /** A threshold or, at a leaf, the probability of a yes. */
  numbers: Float64Array;
}

export type BaggedTrees = DecisionTree[];

/** Gains that differ by fewer bits are equal. */
const ROUNDING = 1e-6;

/** Breiman's bagging (1996) of unpruned trees, which split as C4.5 release 8 does (Quinlan, 1996). */
export function trainBaggedTrees(samples: Samples, bagging: Bagging, progress: Progress): BaggedTrees {
  const { count, width, labels } = samples;
  const size = count === 0 ? 0 : bagging.bagSize;
  const random = seeded(bagging.seed);
  const bits = bitsUpTo(size);
  const columns = Array.from({ length: width }, (_, feature) => {
    progress(0);
    return columnOf(samples, feature);
  });
  return Array.from({ length: bagging.trees }, (_, tree) => {
    progress(tree / bagging.trees);
    const draws = new Uint32Array(count);
    for (let i = 0; i < size; i++) draws[Math.floor(random() * count)]++;
    const bag = columns.map((column) => drawnFrom(column, draws, size));
    return growTree(bag, labels, bagging.leafSize, bits);
  });
}

/** The probability of a yes. */
export function predictBaggedTrees(trees: BaggedTrees, row: ArrayLike<number>): number {
  let sum = 0;
  for (const { features, children, numbers } of trees) {
    let node = 0;
    // Samples are kept in single precision.
    while (children[node] > 0)
      node = children[node] + Number(Math.fround(row[features[node]]) > numbers[node]);
    sum += numbers[node];
  }
  return sum / trees.length;
}

/** Each row as often as it was drawn, and still in order, so that no tree has to sort. */
function drawnFrom({ values, order }: Column, draws: Uint32Array, size: number): Column {
  const drawn = new Uint32Array(size);
  for (let i = 0, at = 0; at < size; i++) for (let n = draws[order[i]]; n > 0; n--) drawn[at++] = order[i];
  return { values, order: drawn };
}

function growTree(columns: Column[], labels: Uint8Array, leafSize: number, bits: Bits): DecisionTree {
  const { order } = columns[0];
  const spare = new Uint32Array(order.length);
  const yes = order.reduce((sum, row) => sum + labels[row], 0);
  const nodes = [{ from: 0, to: order.length, yes, parentShare: yes / Math.max(1, order.length) }];
  const [features, children, numbers]: number[][] = [[], [], []];
  for (const node of nodes) {
    // The parent counts as one more row, so that leaves with no yes in them can still be told apart.
    const share = (node.yes + node.parentShare) / (node.to - node.from + 1);
    const split = chooseSplit(columns, labels, node, leafSize, bits);
    features.push(split?.feature ?? 0);
    children.push(split ? nodes.length : 0);
    numbers.push(split?.threshold ?? share);
    if (!split) continue;
    for (const column of columns) part(column.order, node, columns[split.feature].values, split, spare);
    nodes.push(...halvesOf(node, split).map((half) => ({ ...half, parentShare: share })));
  }
  return {
    features: Uint16Array.from(features),
    children: Uint32Array.from(children),
    numbers: Float64Array.from(numbers),
  };
}

/** The best gain ratio among the splits of at least average gain, once each has paid for its choice of threshold. */
function chooseSplit(
  columns: Column[],
  labels: Uint8Array,
  node: Stretch,
  leafSize: number,
  bits: Bits,
): (Split & { feature: number }) | undefined {
  const size = node.to - node.from;
  if (node.yes === 0 || node.yes === size) return undefined;
  // C4.5 cuts no sliver off a large node: a twentieth of it, or 25 rows, is the least.
  const fewest = Math.max(leafSize, Math.min(25, Math.ceil(size / 20)));
  const splits = columns.flatMap((column, feature) => {
    const split = bestSplit(column, labels, node, fewest, bits);
    const gain = split ? split.gain - Math.log2(split.choices) : 0;
    return split && gain > ROUNDING ? [{ ...split, feature, gain }] : [];
  });
  const average = splits.reduce((sum, { gain }) => sum + gain, 0) / splits.length;
  const ratioOf = ({ gain, at }: Split): number => gain / bits(at - node.from, size);
  return splits
    .filter(({ gain }) => gain >= average - ROUNDING)
    .sort((a, b) => ratioOf(b) - ratioOf(a))
    .at(0);
}

/** Moves the rows that are up to the threshold before the rest, and keeps the order within both. */
function part(
  order: Uint32Array,
  { from, to }: Stretch,
  values: Float32Array,
  { threshold }: Split,
  spare: Uint32Array,
): void {
  let below = from;
  let above = 0;
  for (let at = from; at < to; at++) {
    if (values[order[at]] > threshold) spare[above++] = order[at];
    else order[below++] = order[at];
  }
  order.set(spare.subarray(0, above), below);
}
