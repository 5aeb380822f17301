import type { DocumentSet } from '../../../contract/documents';
import { call } from '../../bridge/call';
import { useNotices } from '../../components/Notices';
import { useWorkspace } from '../shell/workspace-context';

/** Opens a document on the Document tab: in the set or, if it has left that, in its whole corpus. */
export function useShowDocument(set: DocumentSet): (document: number) => void {
  const { go } = useWorkspace().keyphrases;
  const { attempt } = useNotices();
  async function show(document: number): Promise<void> {
    for (const within of [set, { corpus: set.corpus, where: [] }]) {
      const row = await call('keyphrases.position', { set: within, document });
      if (row >= 0) return go({ tab: 'document', set: within, row });
    }
  }
  return (document) => void attempt('The document was not opened', show(document));
}
