import { ratio, sum } from './measures';

export interface Judged {
  /** From 0 to 1. */
  score: number;
  isRight: boolean;
}

export interface CalibrationBin {
  from: number;
  to: number;
  count: number;
  meanScore: number;
  shareRight: number;
}

export interface Calibration {
  /** The gap between score and share right, averaged over the bins by their counts. */
  error: number;
  /** From the lowest scores. Empty bins are left out. */
  bins: CalibrationBin[];
}

/** Expected calibration error, over bins of equal width. */
export function calibrationError(judged: Iterable<Judged>, binCount: number = 10): Calibration {
  const totals = Array.from({ length: binCount }, () => ({ count: 0, scores: 0, right: 0 }));
  for (const { score, isRight } of judged) {
    const total = totals[Math.min(binCount - 1, Math.floor(score * binCount))];
    total.count++;
    total.scores += score;
    total.right += Number(isRight);
  }
  const gaps = sum(totals.map(({ scores, right }) => Math.abs(scores - right)));
  const bins = totals.map(({ count, scores, right }, i) => ({
    from: i / binCount,
    to: (i + 1) / binCount,
    count,
    meanScore: ratio(scores, count),
    shareRight: ratio(right, count),
  }));
  return {
    error: ratio(gaps, sum(totals.map(({ count }) => count))),
    bins: bins.filter(({ count }) => count > 0),
  };
}
