import { useState } from 'react';
import type { JobOptions, JobProgress } from '../../contract/jobs';

export interface Job {
  title: string;
  progress?: JobProgress;
  cancelling: boolean;
  cancel: () => void;
}

type RunJob = <Value>(title: string, work: (options: JobOptions) => Promise<Value>) => Promise<Value>;

/** Runs work that a person asked for, and gives its state while it lasts. */
export function useJob(): [Job | null, RunJob] {
  const [job, setJob] = useState<Job | null>(null);

  const run: RunJob = async (title, work) => {
    const controller = new AbortController();
    const update = (change: Partial<Job> | null): void =>
      setJob((current) => (current?.cancel === cancel ? change && { ...current, ...change } : current));
    function cancel(): void {
      controller.abort();
      update({ cancelling: true });
    }
    setJob({ title, cancelling: false, cancel });
    try {
      return await work({ signal: controller.signal, onProgress: (progress) => update({ progress }) });
    } finally {
      update(null);
    }
  };
  return [job, run];
}
