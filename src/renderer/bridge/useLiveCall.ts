import { useQueryClient } from '@tanstack/react-query';
import { useDeferredValue, useEffect, useState } from 'react';
import type { BridgeCall, BridgeInput, BridgeOutput } from '../../contract/bridge';
import type { JobProgress } from '../../contract/jobs';
import { useCall } from './queries';
import type { Job } from './useJob';

/** Long enough to skip the stops that a slider only passes over. */
const SETTLE_MS = 40;

export interface Live<Answer> {
  /** The latest answer, which may be for an earlier input. */
  answer: Answer | undefined;
  isCurrent: boolean;
  job: Job | null;
  stopped: boolean;
  error: Error | null;
  retry: () => unknown;
}

/** Keeps an answer in step with its input, which must be memoised. A call that a newer input overtakes is cancelled. */
export function useLiveCall<Name extends BridgeCall>(
  name: Name,
  input: BridgeInput<Name> | null,
  title: string,
): Live<BridgeOutput<Name>> {
  const client = useQueryClient();
  const [settled, setSettled] = useState(input);
  const [report, setReport] = useState<{ of: unknown; progress: JobProgress }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(input), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [input]);

  const query = useCall(name, settled, {
    keepPrevious: true,
    onProgress: (progress) => setReport({ of: settled, progress }),
  });
  // React then draws a new answer in slices, between which the window hears keys.
  const drawn = useDeferredValue(query.data);
  const isDrawing = query.data !== undefined && drawn !== query.data;
  const answered = query.isSuccess && !query.isPlaceholderData && !query.isStale;
  const job: Job = {
    title,
    progress: report?.of === settled ? report?.progress : undefined,
    cancelling: false,
    cancel: () => void client.cancelQueries({ queryKey: [name, settled], exact: true }),
  };
  return {
    answer: isDrawing ? drawn : query.data,
    isCurrent: answered && !isDrawing && settled === input,
    job: query.isFetching || isDrawing ? job : null,
    stopped: settled !== null && !answered && !query.isFetching && !query.isError,
    error: query.isFetching ? null : query.error,
    retry: query.refetch,
  };
}
