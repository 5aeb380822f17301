import { Folder, Library } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ResourceName } from '../../../../contract/vocabulary';
import { counted } from '../../../components/format';

/** "“Fens”" or "3 concepts". */
export function called(resources: ResourceName[]): string {
  const [{ label, kind }] = resources;
  if (resources.length === 1) return `“${label}”`;
  return counted(resources.length, (resources.every((other) => other.kind === kind) && kind) || 'item');
}

export function KindIcon({ kind }: Pick<ResourceName, 'kind'>): ReactNode {
  if (kind === 'scheme') return <Library className="kind-icon" role="img" aria-label="Scheme" />;
  return kind === 'collection' && <Folder className="kind-icon" role="img" aria-label="Collection" />;
}

export function StatusBadge({ status }: Pick<ResourceName, 'status'>): ReactNode {
  return status !== 'approved' && <span className={`badge ${status}`}>{status}</span>;
}
