import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../../bridge/call';
import { Button } from '../../components/Button';
import { EmptyState, ErrorState } from '../../components/States';
import { useWorkspace } from '../shell/workspace-context';

/** Below the choice of a method. */
export function NeedsDownload({
  children = 'This method needs a neural model that is not installed.',
}: {
  children?: ReactNode;
}): ReactNode {
  const { show } = useWorkspace();
  return (
    <small>
      {children}{' '}
      <Button variant="link" onPress={() => show('downloads')}>
        Go to Downloads
      </Button>
    </small>
  );
}

/** A failure that a download would cure leads there, and leaves out its advice for the command line. */
export function NotFound({ error, onRetry }: { error: unknown; onRetry: () => unknown }): ReactNode {
  const { show } = useWorkspace();
  const [, cause] = /^(.+ on the Downloads screen), or with: /.exec(messageOf(error)) ?? [];
  if (!cause) return <ErrorState title="No keyphrases were found" error={error} onRetry={onRetry} />;
  return (
    <EmptyState
      icon={Download}
      title="This method needs a download"
      actions={
        <Button variant="primary" onPress={() => show('downloads')}>
          Go to Downloads
        </Button>
      }
    >
      {cause}.
    </EmptyState>
  );
}
