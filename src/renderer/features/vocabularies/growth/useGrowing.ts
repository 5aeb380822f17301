import { useWorkspace } from '../../shell/workspace-context';
import type { Growing } from './growing';

export function useGrowing(): [Growing, (change: Partial<Growing>) => void] {
  const { place } = useWorkspace();
  return [place.growing, (change) => place.go({ growing: { ...place.growing, ...change } })];
}
