import { useState, type ReactNode } from 'react';
import type { JobOptions } from '../../../../contract/jobs';
import { useJob } from '../../../bridge/useJob';
import { fileName } from '../../../components/format';
import { useNotices } from '../../../components/Notices';
import { Progress } from '../../../components/Progress';
import { Warnings } from '../Warnings';

type Write = (job: JobOptions) => Promise<{ path: string; result: { warnings: string[] } } | null>;

interface Saving {
  isBusy: boolean;
  start: (write: Write) => void;
  /** The progress of the work, and then what it warned of. */
  outcome: ReactNode;
}

/** Writes one file at a time, and says how it went. */
export function useSaving(): Saving {
  const { attempt, tell } = useNotices();
  const [job, run] = useJob();
  const [last, setLast] = useState<{ name: string; warnings: string[] } | null>(null);

  async function start(write: Write): Promise<void> {
    const saved = await attempt('The file was not saved', run('Saving the file', write));
    if (!saved) return;
    const name = fileName(saved.path);
    setLast({ name, warnings: saved.result.warnings });
    tell(`Saved ${name}.`);
  }

  const warnings = last && last.warnings.length > 0 && (
    <div className="publish-outcome">
      <h3 className="section-heading clip">About {last.name}</h3>
      <Warnings warnings={last.warnings} />
    </div>
  );
  return {
    isBusy: job !== null,
    start: (write) => void start(write),
    outcome: job ? <Progress job={job} inline /> : warnings,
  };
}
