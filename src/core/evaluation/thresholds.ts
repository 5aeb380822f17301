import type { Judged } from './calibration-error';
import { mean, ratio, sum } from './measures';

const STEPS = 20;

export interface ThresholdPoint {
  threshold: number;
  /** Of all the answers kept. A mean over documents would count one with no answers as wholly wrong. */
  precision: number;
  recall: number;
  f1: number;
  perDocument: number;
}

/** What keeping every answer with at least a given score would give. It ends where no answer is left. */
export function thresholdCurve(documents: readonly { answers: Judged[]; gold: number }[]): ThresholdPoint[] {
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const threshold = step / STEPS;
    const counts = documents.map(({ answers, gold }) => {
      const kept = answers.filter(({ score }) => score >= threshold);
      return { kept: kept.length, hits: kept.filter(({ isRight }) => isRight).length, gold };
    });
    return {
      threshold,
      precision: ratio(sum(counts.map(({ hits }) => hits)), sum(counts.map(({ kept }) => kept))),
      recall: mean(counts.map(({ hits, gold }) => ratio(hits, gold))),
      f1: mean(counts.map(({ hits, kept, gold }) => ratio(2 * hits, kept + gold))),
      perDocument: mean(counts.map(({ kept }) => kept)),
    };
  });
  return points.filter(({ perDocument }, step) => step === 0 || perDocument > 0);
}

/** The highest threshold that gives the best F1. */
export const bestThreshold = (curve: ThresholdPoint[]): number =>
  curve.reduce((best, point) => (point.f1 >= best.f1 ? point : best)).threshold;
