import type { DocumentSet } from '../../contract/documents';
import { useCall } from '../bridge/queries';

export function useDocumentCount(set: DocumentSet | null, without?: DocumentSet): number | undefined {
  const { data } = useCall('documents.count', set && { set, without }, { keepPrevious: true });
  return set ? data : undefined;
}
