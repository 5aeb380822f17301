import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { JobOptions } from '../../../../contract/jobs';
import type { Retraining } from '../../../../contract/review';
import { call } from '../../../bridge/call';
import { useJob, type Job } from '../../../bridge/useJob';
import { useNotices } from '../../../components/Notices';

export interface BatchRuns {
  /** The job that is running for a batch. */
  jobOf: (batch: number) => Job | null;
  /** What came of the last retraining, until it is dismissed. */
  retrained: { batch: number; outcomes: Retraining[] } | null;
  suggest: (batch: number) => void;
  retrain: (batch: number) => void;
  dismiss: () => void;
}

/** The long work of batches, one piece at a time. It goes on while another screen is shown. */
export function useBatchRuns(): BatchRuns {
  const client = useQueryClient();
  const { attempt } = useNotices();
  const [job, run] = useJob();
  const [running, setRunning] = useState<number>();
  const [retrained, setRetrained] = useState<BatchRuns['retrained']>(null);
  const latest = useRef(Promise.resolve());

  function start(
    batch: number,
    title: string,
    failure: string,
    work: (job: JobOptions) => Promise<null>,
  ): void {
    latest.current = latest.current.then(async () => {
      setRunning(batch);
      await attempt(failure, run(title, work));
      void client.invalidateQueries();
    });
  }

  return {
    jobOf: (batch) => (batch === running ? job : null),
    retrained,
    suggest: (batch) =>
      start(batch, 'Suggesting subjects', 'Not all suggestions were made', (options) =>
        call('batches.suggest', { batch }, options),
      ),
    retrain: (batch) =>
      start(batch, 'Retraining', 'The retraining did not finish', async (options) => {
        setRetrained(null);
        setRetrained({ batch, outcomes: await call('batches.retrain', { batch }, options) });
        return call('batches.suggest', { batch }, options);
      }),
    dismiss: () => setRetrained(null),
  };
}
