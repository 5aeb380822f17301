import { useState, type ReactNode } from 'react';
import type { ResourceName } from '../../../../contract/vocabulary';
import { useCall } from '../../../bridge/queries';
import { urisOf } from '../editor/commands';
import { EditDialog } from '../editor/dialogs/EditDialog';
import { Picked } from '../editor/dialogs/Picked';
import type { Row } from '../editor/list/sources';
import { called } from '../editor/marks';
import { useVocabulary } from '../vocabulary-context';
import { SharingTable } from './SharingTable';
import { heirsFrom, useSharing } from './useSharing';

export function ShareOutDialog({ rows }: { rows: Row[] }): ReactNode {
  const [{ uri }] = rows;
  const { vocabulary, language } = useVocabulary();
  const { data } = useCall('vocabulary.read', { vocabulary: vocabulary.id, language, uri });
  const [picked, setPicked] = useState<ResourceName[] | null>(null);
  const successors =
    picked ??
    data?.successors.filter(({ kind, status }) => kind === 'concept' && status !== 'deprecated') ??
    [];
  const sharing = useSharing(
    successors.length > 0 ? { type: 'share-out', concept: uri, successors: urisOf(successors) } : null,
    heirsFrom(successors),
  );
  return (
    <EditDialog
      title={`Share out the documents of ${called(rows)}`}
      about="Each document is ticked for the concepts that its text names. One with no tick stays where it is."
      verb="Share out"
      edit={sharing.edit}
      isWaiting={successors.length > 0}
      then={() => uri}
    >
      <Picked label="Among" takesSeveral value={successors} except={rows} onChange={setPicked} />
      <SharingTable sharing={sharing} />
    </EditDialog>
  );
}
