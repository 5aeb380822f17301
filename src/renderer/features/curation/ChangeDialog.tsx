import type { ReactNode } from 'react';
import type { Change } from '../../../contract/curation';
import type { JobOptions } from '../../../contract/jobs';
import { Button } from '../../components/Button';
import { Modal } from '../../components/Modal';
import { Progress } from '../../components/Progress';
import { useChanges } from './useChanges';

interface Props {
  title: string;
  verb: string;
  /** Null while the form is incomplete. */
  work: ((job: JobOptions) => Promise<Change | null>) | null;
  onMade?: () => void;
  onClose: () => void;
  /** Goes before the buttons. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A form that makes one change. It stays open, with what was typed, if the change is refused. */
export function ChangeDialog({ title, verb, work, onMade, onClose, aside, children }: Props): ReactNode {
  const { make, job } = useChanges();
  const finish = (): void => {
    onClose();
    onMade?.();
  };
  return (
    <Modal title={title} className="long-job" onClose={job?.cancel ?? onClose}>
      <form
        className="stack loose"
        onSubmit={(event) => {
          event.preventDefault();
          if (work && !job) void make(work, finish);
        }}
      >
        {children}
        {job?.progress && <Progress job={job} inline />}
        <div className="actions" hidden={Boolean(job?.progress)}>
          {aside && <span className="grow">{aside}</span>}
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={!work}>
            {verb}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
