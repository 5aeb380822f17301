import type { Basis } from '../../../contract/comparing';
import { useCall } from '../../bridge/queries';
import { describeSet } from '../../components/conditions';
import { useWorkspace } from '../shell/workspace-context';

export interface BasisOption {
  id: string;
  name: string;
  basis: Basis;
}

/** What documents can be profiled over, and the one that is chosen. Undefined while they are being listed. */
export function useBasis(): { options: BasisOption[]; chosen: BasisOption } | undefined {
  const { draft, comparing } = useWorkspace();
  const [{ basis: chosenId, topConcepts }] = comparing;
  const { data: runs } = useCall('runs.list', {});
  const { data: vocabularies } = useCall('vocabulary.list', {});
  const { settings } = draft;
  if (!runs || !vocabularies || !settings) return undefined;
  const options: BasisOption[] = [
    { id: 'current', name: `Current keywords: ${describeSet(settings.target)}`, basis: { settings } },
    ...runs.map(({ id, name }) => ({ id: `run ${id}`, name: `Saved run: ${name}`, basis: { run: id } })),
    ...vocabularies.map(({ id, name }) => ({
      id: `vocabulary ${id}`,
      name: `Vocabulary: ${name}`,
      basis: { vocabulary: id, topConcepts },
    })),
  ];
  return { options, chosen: options.find(({ id }) => id === chosenId) ?? options[0] };
}
