import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, DialogTrigger, Heading, Popover } from 'react-aria-components';
import { Button } from './Button';

export interface Opening {
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
}

interface Props {
  trigger: ReactNode;
  title: string;
  placement?: 'bottom start' | 'bottom end';
  wide?: boolean;
  /** Given where something besides the trigger can open it. */
  opening?: Opening;
  children: ReactNode;
}

/** Controls folded away behind a button. Their changes apply at once. */
export function Flyout({
  trigger,
  title,
  placement = 'bottom start',
  wide,
  opening,
  children,
}: Props): ReactNode {
  return (
    <DialogTrigger {...opening}>
      {trigger}
      <Popover className={wide ? 'flyout wide' : 'flyout'} placement={placement} offset={6}>
        <Dialog>
          <div className="row">
            <Heading slot="title" className="grow">
              {title}
            </Heading>
            <Button slot="close" variant="quiet" className="icon-only" icon={X} aria-label="Close" />
          </div>
          {children}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
