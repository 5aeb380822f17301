import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { JobProgress } from '../../../contract/jobs';
import type { Selection, SelectionSettings } from '../../../contract/selection';
import { useCall } from '../../bridge/queries';
import type { Job } from '../../bridge/useJob';

/** Long enough to skip the stops that a slider only passes over. */
const SETTLE_MS = 40;

export interface LiveSelection {
  /** The latest list, which may be for earlier settings. */
  selection: Selection | undefined;
  isCurrent: boolean;
  job: Job | null;
  stopped: boolean;
  error: Error | null;
  retry: () => unknown;
}

/** Keeps a selection in step with its settings. A call that newer settings overtake is cancelled. */
export function useSelection(settings: SelectionSettings | null): LiveSelection {
  const client = useQueryClient();
  const [settled, setSettled] = useState(settings);
  const [report, setReport] = useState<{ of: unknown; progress: JobProgress }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(settings), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [settings]);

  const query = useCall('selection.run', settled, {
    keepPrevious: true,
    onProgress: (progress) => setReport({ of: settled, progress }),
  });
  const answered = query.isSuccess && !query.isPlaceholderData && !query.isStale;
  const job: Job = {
    title: 'Finding keywords',
    progress: report?.of === settled ? report?.progress : undefined,
    cancelling: false,
    cancel: () => void client.cancelQueries({ queryKey: ['selection.run', settled], exact: true }),
  };
  return {
    selection: query.data,
    isCurrent: answered && settled === settings,
    job: query.isFetching ? job : null,
    stopped: settled !== null && !answered && !query.isFetching && !query.isError,
    error: query.isFetching ? null : query.error,
    retry: query.refetch,
  };
}
