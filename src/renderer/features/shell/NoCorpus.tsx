import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../components/Button';
import { EmptyState } from '../../components/States';
import { useWorkspace } from './workspace-context';

interface Props {
  /** The screen's name, a plural. */
  name: string;
  icon: LucideIcon;
  children: ReactNode;
}

/** Stands in for a screen until the project has a corpus. */
export function NoCorpus({ name, icon, children }: Props): ReactNode {
  const { show } = useWorkspace();
  return (
    <>
      <div className="toolbar">
        <h1>{name}</h1>
      </div>
      <EmptyState
        icon={icon}
        title={`${name} come from a corpus`}
        actions={<Button onPress={() => show('corpora')}>Go to Corpora</Button>}
      >
        {children}
      </EmptyState>
    </>
  );
}
