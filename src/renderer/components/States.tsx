import { CircleAlert, type LucideIcon } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messageOf } from '../bridge/call';
import { Button } from './Button';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  actions?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, actions, children }: EmptyProps): ReactNode {
  return (
    <div className="empty-state">
      <Icon aria-hidden />
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

interface ErrorProps {
  title: string;
  error: unknown;
  onRetry: () => unknown;
  actions?: ReactNode;
}

export function ErrorState({ title, error, onRetry, actions }: ErrorProps): ReactNode {
  return (
    <div className="empty-state failed" role="alert">
      <CircleAlert aria-hidden />
      <h2>{title}</h2>
      <p>{messageOf(error)}</p>
      <div className="row">
        {actions}
        <Button onPress={() => void onRetry()}>Try again</Button>
      </div>
    </div>
  );
}

/** Keeps a fault in one screen from blanking the window. */
export class FaultBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    const retry = (): void => this.setState({ error: undefined });
    return <ErrorState title="Headword could not draw this screen" error={error} onRetry={retry} />;
  }
}
