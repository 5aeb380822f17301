import { useState, type ReactNode } from 'react';
import type { DocumentSet } from '../../../contract/documents';
import { useCall } from '../../bridge/queries';
import { Button } from '../../components/Button';
import { HistoryButtons } from '../../components/HistoryButtons';
import { LiveStatus } from '../../components/LiveStatus';
import { ExportMenu } from '../../components/results/ExportMenu';
import { StopListDialog } from '../curation/StopListDialog';
import { CorrectionDesk } from './CorrectionDesk';
import { DocumentFrame } from './DocumentFrame';
import type { Extractors } from './extractors';
import { DocumentsPicker, MethodPicker } from './Pickers';
import { rowsOf, tableOf } from './rows';
import { useCorrecting } from './useCorrecting';
import { useOpenDocument } from './useOpenDocument';

export function DocumentTab({ set, extractors }: { set: DocumentSet; extractors: Extractors }): ReactNode {
  const open = useOpenDocument(set, [extractors.chosen.using]);
  const correcting = useCorrecting();
  const { data: history } = useCall('corpora.history', {});
  const [isEditingStopList, setEditingStopList] = useState(false);
  const { shown } = open;
  return (
    <>
      <div className="toolbar secondary">
        <DocumentsPicker set={set} />
        <MethodPicker {...extractors} />
        <div className="grow">{shown && <LiveStatus live={open.preparing} />}</div>
        <HistoryButtons undo={history?.undo} redo={history?.redo} onReplay={correcting.replay} />
        <Button onPress={() => setEditingStopList(true)}>Stop list…</Button>
        <ExportMenu
          name={`Keyphrases of ${shown?.content.title || shown?.content.id}`}
          isDisabled={!open.isCurrent}
          table={() => tableOf(shown ? rowsOf(shown) : [])}
        />
      </div>
      <DocumentFrame open={open}>
        {(document) => <CorrectionDesk shown={document} open={open} correcting={correcting} />}
      </DocumentFrame>
      {isEditingStopList && <StopListDialog onClose={() => setEditingStopList(false)} />}
      {correcting.progress}
    </>
  );
}
