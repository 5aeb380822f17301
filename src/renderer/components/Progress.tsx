import type { ReactNode } from 'react';
import type { Job } from '../bridge/useJob';
import { Button } from './Button';

export function Progress({ job, inline }: { job: Job; inline?: boolean }): ReactNode {
  const { title, progress, cancelling, cancel } = job;
  const stage = cancelling ? 'Stopping…' : (progress?.stage ?? 'Starting…');
  return (
    <div className={inline ? 'progress inline' : 'progress'} role="group" aria-label={title}>
      {!inline && <strong className="clip">{title}</strong>}
      <span className="muted clip">{stage}</span>
      <progress aria-label={title} max={1} value={progress?.done || undefined} />
      {!inline && <span className="muted clip">{progress?.detail ?? '\u00a0'}</span>}
      <Button variant={inline ? 'quiet' : 'plain'} onPress={cancel} isDisabled={cancelling}>
        Cancel
      </Button>
    </div>
  );
}
