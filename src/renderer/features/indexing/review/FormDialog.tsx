import { useState, type ReactNode } from 'react';
import { messageOf } from '../../../bridge/call';
import { Button } from '../../../components/Button';
import { Modal } from '../../../components/Modal';

interface Props {
  title: string;
  action: string;
  className?: string;
  isDisabled?: boolean;
  /** The dialog closes once this succeeds, and otherwise shows why not. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ action, isDisabled, onSubmit, children, ...modal }: Props): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  function submit(): void {
    setBusy(true);
    onSubmit().then(modal.onClose, (error: unknown) => {
      setProblem(messageOf(error));
      setBusy(false);
    });
  }
  return (
    <Modal {...modal}>
      <form
        className="stack loose"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) submit();
        }}
      >
        {children}
        {problem && (
          <p className="warning-text" role="alert">
            {problem}
          </p>
        )}
        <div className="actions">
          <Button onPress={modal.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={isDisabled}>
            {action}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
