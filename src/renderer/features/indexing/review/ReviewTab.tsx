import type { ReactNode } from 'react';
import { useWorkspace } from '../../shell/workspace-context';
import { BatchList } from './BatchList';
import { DeskView } from './DeskView';
import './review.css';

export function ReviewTab(): ReactNode {
  const [{ batch }] = useWorkspace().indexing;
  return batch === null ? <BatchList /> : <DeskView key={batch} batch={batch} />;
}
