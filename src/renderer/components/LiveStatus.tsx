import type { ReactNode } from 'react';
import type { Live } from '../bridge/useLiveCall';
import { Button } from './Button';
import { Progress } from './Progress';

/** Stands beside a result that is being replaced, or was about to be. */
export function LiveStatus({ live }: { live: Live<unknown> }): ReactNode {
  if (live.job) return <Progress job={live.job} inline />;
  return (
    live.stopped && (
      <div className="row" role="status">
        <span className="warning-text clip">Stopped: this list is for earlier settings.</span>
        <Button onPress={() => void live.retry()}>Run again</Button>
      </div>
    )
  );
}
