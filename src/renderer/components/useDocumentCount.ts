import type { DocumentSet } from '../../contract/documents';
import { useCall } from '../bridge/queries';

export function useDocumentCount(set: DocumentSet | null): number | undefined {
  return useCall('documents.page', set && { set, offset: 0, limit: 1 }, { keepPrevious: true }).data?.total;
}
