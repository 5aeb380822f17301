import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../components/Button';
import { Progress } from '../../components/Progress';
import { useWorkspace } from '../shell/workspace-context';

/** The progress of an installation, or why it failed. */
export function Attempt({ withRetry }: { withRetry?: boolean }): ReactNode {
  const { job, problem, source, install } = useWorkspace().installer;
  if (job) {
    return (
      <div className="row download-progress">
        <Progress job={job} inline />
        <span className="muted tabular nowrap">{job.progress?.detail}</span>
      </div>
    );
  }
  return (
    problem && (
      <div className="row download-problem" role="alert">
        <CircleAlert aria-hidden />
        <span className="grow">{problem}</span>
        {withRetry && source && <Button onPress={() => void install(source)}>Try again</Button>}
      </div>
    )
  );
}
