import { useState, type ReactNode } from 'react';
import { Button } from '../../components/Button';
import { Choice } from '../../components/fields';
import { Modal } from '../../components/Modal';

interface Props {
  path: string;
  service: string;
  onClose: () => void;
}

/** Kept on this computer and not in the project, so that whoever else opens it is warned too. */
const keyOf = (path: string): string => `synchronised ${path}`;
export const isMuted = (path: string): boolean => localStorage.getItem(keyOf(path)) !== null;

export function SynchronisedDialog({ path, service, onClose }: Props): ReactNode {
  const [mute, setMute] = useState(false);
  const close = (): void => {
    if (mute) localStorage.setItem(keyOf(path), 'muted');
    onClose();
  };
  return (
    <Modal title={`This project is synchronised by ${service}`} role="alertdialog" onClose={close}>
      <p>
        Synchronising a project while it is open can damage it or lose your latest work, above all if it is
        open on two computers.
      </p>
      <p>
        Close the project and move it to an ordinary folder. If it must stay here, pause synchronising while
        you work, and use one computer at a time.
      </p>
      <Choice checked={mute} onChange={setMute}>
        Do not warn me about this project again
      </Choice>
      <div className="actions">
        <Button variant="primary" autoFocus onPress={close}>
          OK
        </Button>
      </div>
    </Modal>
  );
}
