import { useQuery, useQueryClient } from '@tanstack/react-query';
import { CircleStop } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import type { BridgeCall, BridgeInput, BridgeOutput } from '../../contract/bridge';
import type { JobProgress } from '../../contract/jobs';
import { callQuery } from '../bridge/queries';
import { Button } from './Button';
import { Progress } from './Progress';
import { EmptyState, ErrorState } from './States';

interface Props<Name extends BridgeCall> {
  name: Name;
  input: BridgeInput<Name>;
  /** Such as "Finding gaps". */
  title: string;
  failure: string;
  children: (list: BridgeOutput<Name>, again: () => void) => ReactNode;
}

/** A list that is made afresh on each visit, and then holds still until `again` is called. */
export function Fetched<Name extends BridgeCall>({
  name,
  input,
  title,
  failure,
  children,
}: Props<Name>): ReactNode {
  const client = useQueryClient();
  const [progress, setProgress] = useState<JobProgress>();
  const options = callQuery(name, input, { onProgress: setProgress });
  const { data, error, isFetching, dataUpdatedAt } = useQuery({ ...options, gcTime: 0 });
  const filter = { queryKey: options.queryKey, exact: true };
  const again = (): void => void client.resetQueries(filter);

  if (isFetching) {
    const cancel = (): void => void client.cancelQueries(filter);
    return (
      <div className="empty-state">
        <Progress job={{ title, progress, cancelling: false, cancel }} />
      </div>
    );
  }
  if (error) return <ErrorState title={failure} error={error} onRetry={again} />;
  if (data === undefined)
    return (
      <EmptyState icon={CircleStop} title="Stopped" actions={<Button onPress={again}>Run again</Button>} />
    );
  return <Fragment key={dataUpdatedAt}>{children(data, again)}</Fragment>;
}
