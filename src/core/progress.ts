/** Long loops call this often with the share done, from 0 to 1. It is cheap, and throws to cancel the work. */
export type Progress = (done: number) => void;

/** Divides one stretch of progress among steps, in proportion to their weights. */
export function partsOf(progress: Progress, weights: number[]): Progress[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let before = 0;
  return weights.map((weight) => {
    const start = (before += weight) - weight;
    return (done) => progress((start + done * weight) / total);
  });
}
