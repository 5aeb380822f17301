import type { JobOptions } from '../../contract/jobs';
import { formatNumber } from '../wording';

const INTERVAL_MS = 80;

const megabytes = (bytes: number): string => formatNumber(Math.round(bytes / 1e6));

/** Gives a function to call with the bytes that have arrived so far. */
export function transferReporter(stage: string, total: number, job: JobOptions): (bytes: number) => void {
  let reportedAt = -Infinity;
  return (bytes) => {
    if (performance.now() - reportedAt < INTERVAL_MS) return;
    reportedAt = performance.now();
    const detail = `${megabytes(bytes)} of ${megabytes(total)} MB`;
    job.onProgress?.({ stage, done: Math.min(1, bytes / total), detail });
  };
}
