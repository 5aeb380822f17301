import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Change } from '../../../contract/curation';
import type { JobOptions } from '../../../contract/jobs';
import { call } from '../../bridge/call';
import { useJob, type Job } from '../../bridge/useJob';
import { REPLAYED, replayNotice, type Direction } from '../../components/HistoryButtons';
import { Modal } from '../../components/Modal';
import { useNotices } from '../../components/Notices';
import { Progress } from '../../components/Progress';
import { useWorkspace } from '../shell/workspace-context';
import './curation.css';

/** A quicker change shows no dialog. */
const PATIENCE_MS = 500;

type Work = (job: JobOptions) => Promise<Change | null>;

export interface Changes {
  /** Makes a change and says so. False where it failed or was cancelled. `onMade` comes before the screens are refreshed. */
  make: (work: Work, onMade?: () => void) => Promise<boolean>;
  replay: (direction: Direction, entry?: number) => Promise<void>;
  isBusy: boolean;
  /** To be rendered: the progress of a long change. */
  progress: ReactNode;
}

const listeners = new Set<(corpus: string) => void>();

/** Hears the name of each corpus that is changed, renamed or brought back, so that a screen can show it. */
export function useChangedCorpus(handler: (corpus: string) => void): void {
  const onChange = useEffectEvent(handler);
  useEffect(() => {
    const listener = (corpus: string): void => onChange(corpus);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}

/** Changes to corpora, and their undoing. */
export function useChanges(): Changes {
  const { draft, importer } = useWorkspace();
  const { attempt, tell } = useNotices();
  const client = useQueryClient();
  const [job, run] = useJob();

  async function refresh(change: Change | null | undefined): Promise<void> {
    const { corpus, formerName } = change ?? {};
    if (formerName) importer.dismissReport();
    if (corpus && formerName) {
      const follow = <Set extends object>(set: Set): Set =>
        'corpus' in set && set.corpus === formerName ? { ...set, corpus } : set;
      draft.change(({ target, context }) => ({ target: follow(target), context: follow(context) }));
    }
    // The list comes first, so that nothing asks about a corpus that has gone.
    const corpora = await call('corpora.list', {});
    client.setQueryData(['corpora.list', {}], corpora);
    if (corpus) for (const listener of listeners) listener(corpus);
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

  async function make(work: Work, onMade?: () => void): Promise<boolean> {
    const change = await attempt('Nothing was changed', run('Making the change', work));
    if (change === null) tell('There was nothing to change.');
    if (change) tell(`Done: ${change.description}.`, () => void replay('undo', change.entry));
    if (change !== undefined) onMade?.();
    await refresh(change);
    return change !== undefined;
  }

  return { make, replay, isBusy: job !== null, progress: job && <LongJob job={job} /> };
}

export function LongJob({ job }: { job: Job }): ReactNode {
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
