import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import type { Change } from '../../../contract/curation';
import type { JobOptions } from '../../../contract/jobs';
import { call } from '../../bridge/call';
import { useJob, type Job } from '../../bridge/useJob';
import { REPLAYED, replayNotice, type Direction } from '../../components/HistoryButtons';
import { Modal } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { Progress } from '../../components/Progress';
import { useWorkspace } from '../shell/workspace-context';
import { announceChange } from './changed-corpus';
import './curation.css';

/** A quicker change shows no dialog. */
const PATIENCE_MS = 500;

type Work = (job: JobOptions) => Promise<Change | null>;

export interface Changes {
  /** Makes a change and says so. `onMade` comes before the screens are refreshed. */
  make: (work: Work, onMade?: () => void) => Promise<void>;
  replay: (direction: Direction, entry?: number) => Promise<void>;
  job: Job | null;
  /** To be rendered: the progress of a long change. */
  progress: ReactNode;
}

/** Changes to corpora, and their undoing. */
export function useChanges(): Changes {
  const { importer } = useWorkspace();
  const { attempt, tell } = useNotices();
  const client = useQueryClient();
  const [job, run] = useJob();

  async function refresh(change: Change | null | undefined): Promise<void> {
    if (change?.formerName) importer.dismissReport();
    // The list comes first, so that nothing asks about a corpus that has gone.
    await client.refetchQueries({ queryKey: ['corpora.list'] });
    if (change?.corpus) announceChange(change.corpus, change.formerName);
    // A screen that opens next must not start from an old answer.
    client.removeQueries({ type: 'inactive' });
    setTimeout(() => void client.invalidateQueries());
  }

  async function replay(direction: Direction, entry?: number): Promise<void> {
    if (importer.job) return tell(`Nothing can be ${REPLAYED[direction]} until the import ends.`);
    const work: Work = (options) => call(`corpora.${direction}`, { entry }, options);
    const title = direction === 'undo' ? 'Undoing the change' : 'Redoing the change';
    const change = await attempt(`The change was not ${REPLAYED[direction]}`, run(title, work));
    if (change !== undefined) tell(replayNotice(direction, change));
    await refresh(change);
  }

  async function make(work: Work, onMade?: () => void): Promise<void> {
    const change = await attempt('Nothing was changed', run('Making the change', work));
    if (change === null) tell('There was nothing to change.');
    if (change) tell(`Done: ${change.description}.`, () => void replay('undo', change.entry));
    if (change !== undefined) onMade?.();
    await refresh(change);
  }

  return { make, replay, job, progress: job && <LongJob job={job} /> };
}

function LongJob({ job }: { job: Job }): ReactNode {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isLong && (
      <Modal title={job.title} className="long-job" onClose={job.cancel}>
        <Progress job={job} inline />
      </Modal>
    )
  );
}
