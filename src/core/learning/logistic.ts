import type { Samples } from './samples';

export interface Logistic {
  weights: Float64Array;
  bias: number;
}

const MOST_STEPS = 12;
const SETTLED = 1e-2;
const SLIGHT = 0.05;
const STRIDE = 7;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function logitOf({ weights, bias }: Logistic, features: ArrayLike<number>, at: number = 0): number {
  let sum = bias;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * features[at + i];
  return sum;
}

/**
 * Logistic regression by Newton's method. The ridge draws the weights towards `prior`, and applies to standardised
 * features, so their units do not matter.
 */
export function fitLogistic(
  { values, labels, width, count }: Samples,
  ridge: number,
  prior: number[] = [],
): Logistic {
  const [mean, spread] = [new Float64Array(width), new Float64Array(width)];
  for (let at = 0; at < values.length;) for (let i = 0; i < width; i++) mean[i] += values[at++] / count;
  for (let at = 0; at < values.length;)
    for (let i = 0; i < width; i++) spread[i] += (values[at++] - mean[i]) ** 2 / count;
  const scale = spread.map((variance) => (variance > 1e-12 ? 1 / Math.sqrt(variance) : 0));

  const size = width + 1;
  const weights = new Float64Array(size);
  const expected = scale.map((factor, i) => (factor > 0 ? (prior[i] ?? 0) / factor : 0));
  const positives = labels.reduce((sum, label) => sum + label, 0);
  weights[width] = Math.log((positives + 0.5) / (count - positives + 0.5));
  const row = new Float64Array(size).fill(1);
  const gradient = new Float64Array(size);
  const curvature = new Float64Array(size * size);
  for (let step = 0; step < MOST_STEPS; step++) {
    curvature.fill(0);
    for (let i = 0; i < size; i++) {
      gradient[i] = i < width ? ridge * (weights[i] - expected[i]) : 0;
      curvature[i * size + i] = i < width ? ridge : 1;
    }
    for (let sample = 0; sample < count; sample++) {
      let logit = weights[width];
      for (let i = 0; i < width; i++)
        logit += weights[i] * (row[i] = (values[sample * width + i] - mean[i]) * scale[i]);
      const p = sigmoid(logit);
      // A step from far away overshoots, unless badly fitted rows count for more than their curvature.
      const weight = Math.max(p * (1 - p), (p - labels[sample]) ** 2 / 4);
      for (let i = 0; i < size; i++) gradient[i] += (p - labels[sample]) * row[i];
      // The curvature only sets the step, so a few of the rows that hardly bend it can stand for the rest.
      const stride = weight < SLIGHT ? STRIDE : 1;
      for (let i = 0; i < size && sample % stride === 0; i++) {
        const scaled = stride * weight * row[i];
        for (let j = 0, at = i * size; j <= i; j++) curvature[at + j] += scaled * row[j];
      }
    }
    solve(curvature, gradient);
    for (let i = 0; i < size; i++) weights[i] -= gradient[i];
    if (gradient.every((change) => Math.abs(change) < SETTLED)) break;
  }
  const unscaled = scale.map((factor, i) => (factor > 0 ? factor * weights[i] : (prior[i] ?? 0)));
  return { weights: unscaled, bias: weights[width] - logitOf({ weights: unscaled, bias: 0 }, mean) };
}

/** Cholesky's method, in place, from the lower triangle of a positive definite matrix. */
function solve(matrix: Float64Array, vector: Float64Array): void {
  const n = vector.length;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      let sum = matrix[i * n + j];
      for (let k = 0; k < j; k++) sum -= matrix[i * n + k] * matrix[j * n + k];
      matrix[i * n + j] = i === j ? Math.sqrt(sum) : sum / matrix[j * n + j];
    }
    for (let k = 0; k < i; k++) vector[i] -= matrix[i * n + k] * vector[k];
    vector[i] /= matrix[i * n + i];
  }
  for (let i = n - 1; i >= 0; i--) {
    for (let k = i + 1; k < n; k++) vector[i] -= matrix[k * n + i] * vector[k];
    vector[i] /= matrix[i * n + i];
  }
}
