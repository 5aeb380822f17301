import { useEffect, useState, type ReactNode } from 'react';
import { Dialog, Heading, Modal as AriaModal, ModalOverlay } from 'react-aria-components';
import { Button } from './Button';

interface Props {
  /** Left out where the content has a heading of its own, with slot="title". */
  title?: string;
  role?: 'dialog' | 'alertdialog';
  className?: string;
  /** A click outside closes it, since nothing would be lost. */
  isDismissable?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function Modal({ title, role, className = '', isDismissable, onClose, children }: Props): ReactNode {
  // When a dialog closes at the end of a call, React Aria gives the focus back while the page is still inert.
  const [opener] = useState(document.activeElement);
  useEffect(() => {
    const giveBack = (): void => {
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    };
    return () => void requestAnimationFrame(giveBack);
  }, [opener]);

  return (
    <ModalOverlay className="modal-overlay" isOpen isDismissable={isDismissable} onOpenChange={onClose}>
      <AriaModal className={`modal ${className}`}>
        <Dialog role={role}>
          {title && <Heading slot="title">{title}</Heading>}
          {children}
        </Dialog>
      </AriaModal>
    </ModalOverlay>
  );
}

interface ConfirmProps extends Pick<Props, 'title' | 'onClose' | 'children'> {
  action?: string;
  onConfirm: () => void;
}

export function ConfirmDelete({
  title,
  action = 'Delete',
  onConfirm,
  onClose,
  children,
}: ConfirmProps): ReactNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Modal title={title} role="alertdialog" onClose={onClose}>
      <p>{children}</p>
      <div className="actions">
        <Button autoFocus onPress={onClose}>
          Cancel
        </Button>
        <Button variant="danger" onPress={confirm}>
          {action}
        </Button>
      </div>
    </Modal>
  );
}
