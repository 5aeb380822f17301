import type { Progress } from '../progress';
import { BINS, type Binned } from './bins';
import { sigmoid } from './logistic';
import type { Random } from './random';

/** Complete binary trees of one depth. A node's children are at twice its place and the one after, from 1. */
export interface BoostedTrees {
  depth: number;
  /** 2^depth places a tree. A row goes right where its feature is above the threshold. */
  features: Uint16Array;
  thresholds: Float32Array;
  leaves: Float32Array;
}

export interface Boosting {
  trees: number;
  depth: number;
  rate: number;
  /** Shrinks a leaf as if it had this much more curvature. */
  ridge: number;
  /** The least curvature on each side of a split. */
  leastWeight: number;
  /** What each tree sees. */
  rowShare: number;
  featureShare: number;
}

export interface BoostingData {
  binned: Binned;
  labels: Uint8Array;
  /** The rows to learn from. */
  rows: Int32Array;
  /** Each row's logit before the first tree. */
  start: Float32Array;
}

/** What the trees add to a row's logit. */
export function boostOf({ depth, features, thresholds, leaves }: BoostedTrees, row: Float32Array): number {
  const size = 1 << depth;
  let sum = 0;
  for (let tree = 0; tree < leaves.length; tree += size) {
    let node = 1;
    while (node < size) node = 2 * node + +(row[features[tree + node]] > thresholds[tree + node]);
    sum += leaves[tree + node - size];
  }
  return sum;
}

/** A row whose error is this large is always sampled. */
const LARGE_ERROR = 0.1;

/** Gradient boosting of log loss over histograms (Friedman, 2001; Chen and Guestrin, 2016). */
export function boostTrees(
  data: BoostingData,
  options: Boosting,
  random: Random,
  progress: Progress,
): BoostedTrees {
  const { binned, labels, rows } = data;
  const { bins, width, edges } = binned;
  const { depth, ridge, leastWeight } = options;
  const size = 1 << depth;
  const model: BoostedTrees = {
    depth,
    features: new Uint16Array(options.trees * size),
    thresholds: new Float32Array(options.trees * size).fill(Infinity),
    leaves: new Float32Array(options.trees * size),
  };
  const logits = data.start.slice();
  const slopes = new Float32Array(2 * labels.length);
  const sampled = new Int32Array(rows.length);
  const lastBins = new Uint8Array(size);
  // Two for each level, holding each bin's sums of gradient and curvature.
  const histograms = Array.from({ length: 2 * depth }, () => new Float64Array(2 * BINS * width));
  let chosen = new Int32Array(0);
  let tree = 0;

  function tally(histogram: Float64Array, from: number, to: number): void {
    histogram.fill(0);
    for (let i = from; i < to; i++) {
      const row = sampled[i];
      const gradient = slopes[2 * row];
      const curvature = slopes[2 * row + 1];
      for (let f = 0, base = row * width; f < chosen.length; f++) {
        const at = 2 * (f * BINS + bins[base + chosen[f]]);
        histogram[at] += gradient;
        histogram[at + 1] += curvature;
      }
    }
  }

  function grow(node: number, level: number, span: Span, histogram: Float64Array): void {
    const { from, to, gradient, curvature } = span;
    const gainOf = (g: number, h: number): number => (g * g) / (h + ridge);
    let best = { gain: gainOf(gradient, curvature) + 1e-6, feature: -1, bin: 0, g: 0, h: 0 };
    for (let f = 0; level < depth && f < chosen.length; f++) {
      const feature = chosen[f];
      for (let bin = 0, g = 0, h = 0; bin < edges[feature].length; bin++) {
        g += histogram[2 * (f * BINS + bin)];
        h += histogram[2 * (f * BINS + bin) + 1];
        if (h < leastWeight || curvature - h < leastWeight) continue;
        const gain = gainOf(g, h) + gainOf(gradient - g, curvature - h);
        if (gain > best.gain) best = { gain, feature, bin, g, h };
      }
    }
    if (best.feature < 0) {
      // Rows go left from here on.
      model.leaves[tree + (node << (depth - level)) - size] =
        (-options.rate * gradient) / (curvature + ridge);
      return;
    }
    const { feature, bin, g, h } = best;
    model.features[tree + node] = feature;
    model.thresholds[tree + node] = edges[feature][bin];
    lastBins[node] = bin;
    let split = from;
    const [smaller, larger] = [histograms[2 * level + 2], histograms[2 * level + 3]];
    if (level + 1 < depth) {
      for (let i = from; i < to; i++) {
        const row = sampled[i];
        if (bins[row * width + feature] > bin) continue;
        sampled[i] = sampled[split];
        sampled[split++] = row;
      }
      if (split - from < to - split) tally(smaller, from, split);
      else tally(smaller, split, to);
      for (let i = 0; i < 2 * BINS * chosen.length; i++) larger[i] = histogram[i] - smaller[i];
    }
    const left = { from, to: split, gradient: g, curvature: h };
    const right = { from: split, to, gradient: gradient - g, curvature: curvature - h };
    const isLeftSmaller = split - from < to - split;
    grow(2 * node, level + 1, left, isLeftSmaller ? smaller : larger);
    grow(2 * node + 1, level + 1, right, isLeftSmaller ? larger : smaller);
  }

  for (; tree < model.leaves.length; tree += size) {
    progress(tree / model.leaves.length);
    const root = { from: 0, to: 0, gradient: 0, curvature: 0 };
    for (const row of rows) {
      const p = sigmoid(logits[row]);
      // Most rows are plainly wrong candidates. A few of them, weighted, stand for the rest.
      const chance = Math.min(1, Math.abs(p - labels[row]) / LARGE_ERROR + 0.05);
      if (random() >= chance * options.rowShare) continue;
      root.gradient += slopes[2 * row] = (p - labels[row]) / chance;
      root.curvature += slopes[2 * row + 1] = (p * (1 - p)) / chance;
      sampled[root.to++] = row;
    }
    chosen = Int32Array.from(edges.keys()).filter(() => random() < options.featureShare);
    lastBins.fill(BINS);
    tally(histograms[0], 0, root.to);
    grow(1, 0, root, histograms[0]);
    const { features, leaves } = model;
    for (const row of rows) {
      let node = 1;
      while (node < size) node = 2 * node + +(bins[row * width + features[tree + node]] > lastBins[node]);
      logits[row] += leaves[tree + node - size];
    }
  }
  return model;
}

/** A node's share of the sampled rows, and their sums. */
interface Span {
  from: number;
  to: number;
  gradient: number;
  curvature: number;
}
