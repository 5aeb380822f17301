import type { ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import { messageOf } from '../../bridge/call';
import { Button } from '../../components/Button';
import { describeSet } from '../../components/conditions';
import { Flyout } from '../../components/Flyout';
import { Progress } from '../../components/Progress';
import { useDocumentCount } from '../../components/useDocumentCount';
import { SetButton, SetEditor, SetSize } from '../keywords/SetEditor';
import { useWorkspace } from '../shell/workspace-context';

export interface FormProps {
  vocabulary: number;
  /** Chooses the vocabulary. */
  picker: ReactNode;
}

export function DocumentsPicker({
  set,
  onChange,
}: {
  set: DocumentSet;
  onChange: (set: DocumentSet) => void;
}): ReactNode {
  const documents = useDocumentCount(set);
  return (
    <Flyout
      title="Documents that people have indexed"
      trigger={<SetButton part="Documents" text={describeSet(set)} documents={documents} locked={false} />}
    >
      <SetEditor set={set} onChange={onChange} />
      <SetSize documents={documents} ifNone="No document meets every condition." />
    </Flyout>
  );
}

interface RunProps {
  label: string;
  /** What it will do. */
  summary?: string;
  onRun: () => void;
  /** Before the button. */
  children?: ReactNode;
}

/** Starts the work, and then shows its progress or why it failed. */
export function RunBar({ label, summary, onRun, children }: RunProps): ReactNode {
  const { job, error } = useWorkspace().evaluating;
  return (
    <div className="run-bar row">
      {children}
      <Button variant="primary" isPending={job !== null} onPress={onRun}>
        {label}
      </Button>
      {summary && !job && error === null && <span className="muted nowrap">{summary}</span>}
      {job && <Progress job={job} inline />}
      {job && <span className="muted">You can work on other screens meanwhile.</span>}
      {error !== null && (
        <p role="alert" className="warning-text">
          {messageOf(error)}
        </p>
      )}
    </div>
  );
}
