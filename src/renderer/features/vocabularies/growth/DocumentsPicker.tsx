import type { ReactNode } from 'react';
import type { DocumentSet } from '../../../../contract/documents';
import { describeSet } from '../../../components/conditions';
import { Flyout } from '../../../components/Flyout';
import { useDocumentCount } from '../../../components/useDocumentCount';
import { SetButton, SetEditor, SetSize } from '../../keywords/SetEditor';
import { useWorkspace } from '../../shell/workspace-context';
import { useGrowing } from './useGrowing';

/** The documents that evidence comes from. Null where the project has none. */
export function useDocuments(): DocumentSet | null {
  const { corpora, draft } = useWorkspace();
  const [{ set }] = useGrowing();
  return corpora.some(({ name }) => name === set?.corpus) ? set : (draft.settings?.target ?? null);
}

export function DocumentsPicker({ set }: { set: DocumentSet }): ReactNode {
  const [, change] = useGrowing();
  const documents = useDocumentCount(set);
  return (
    <Flyout
      title="The documents to look in"
      placement="bottom end"
      trigger={<SetButton part="In" text={describeSet(set)} documents={documents} locked={false} />}
    >
      <SetEditor set={set} onChange={(chosen) => change({ set: chosen })} />
      <SetSize documents={documents} ifNone="No document meets every condition." />
    </Flyout>
  );
}
