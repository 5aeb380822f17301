import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Heading } from 'react-aria-components';
import { Button } from './Button';
import { Modal } from './Modal';
import { Reader } from './Reader';

interface Props extends ComponentProps<typeof Reader> {
  title: string;
  onClose: () => void;
}

export function ReaderDialog({ title, onClose, ...reading }: Props): ReactNode {
  return (
    <Modal className="reader-modal" onClose={onClose}>
      <div className="toolbar">
        <Heading slot="title" className="grow clip">
          {title}
        </Heading>
        <Button variant="quiet" className="icon-only" icon={X} aria-label="Close" onPress={onClose} />
      </div>
      <Reader {...reading} />
    </Modal>
  );
}
