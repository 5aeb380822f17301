import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, Tooltip, TooltipTrigger, type ButtonProps } from 'react-aria-components';

interface Props extends Omit<ButtonProps, 'children' | 'className'> {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger' | 'link';
  icon?: LucideIcon;
  className?: string;
  'aria-keyshortcuts'?: string;
  children?: ReactNode;
}

export function Button({
  variant = 'plain',
  icon: Icon,
  className = '',
  children,
  'aria-keyshortcuts': keys,
  ...rest
}: Props): ReactNode {
  return (
    <AriaButton
      className={`button ${variant} ${className}`}
      // React Aria does not pass this attribute on.
      render={(props) => <button {...props} aria-keyshortcuts={keys} />}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <TooltipTrigger delay={500}>
      <Button variant="quiet" className="icon-only" aria-label={label} {...rest} />
      <Tooltip className="tooltip" offset={4}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
