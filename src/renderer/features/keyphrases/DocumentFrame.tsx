import { Check, CircleStop, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../components/Button';
import { formatCount } from '../../components/format';
import { Progress } from '../../components/Progress';
import { EmptyState } from '../../components/States';
import { VirtualGrid } from '../../components/VirtualGrid';
import { useWorkspace } from '../shell/workspace-context';
import { NotFound } from './NeedsDownload';
import { Notes } from './Notes';
import type { OpenDocument, Shown } from './useOpenDocument';

interface Props {
  open: OpenDocument;
  children: (shown: Shown) => ReactNode;
}

/** The list of documents, beside the one in view or the reason that there is none. */
export function DocumentFrame({ open, children }: Props): ReactNode {
  const { go } = useWorkspace().keyphrases;
  const { pages, row, preparing, shown, isCurrent, failed } = open;
  const { total } = pages;
  if (total === 0)
    return (
      <EmptyState icon={SearchX} title="No documents">
        Open Documents above, and remove a condition or choose another corpus.
      </EmptyState>
    );

  function body(): ReactNode {
    if (failed) return <NotFound error={failed.error} onRetry={failed.retry} />;
    if (shown) return children(shown);
    if (preparing.stopped)
      return (
        <EmptyState
          icon={CircleStop}
          title="Stopped"
          actions={<Button onPress={() => void preparing.retry()}>Run again</Button>}
        />
      );
    return <div className="empty-state">{preparing.job && <Progress job={preparing.job} />}</div>;
  }

  return (
    <>
      <Notes notes={preparing.answer?.notes} />
      <div className="keyphrase-frame">
        <div className="desk-queue">
          <VirtualGrid
            label="Documents"
            count={total ?? 0}
            rowAt={pages.rowAt}
            lookAhead={3}
            selected={row}
            onSelect={(index) => go({ row: index })}
            onVisible={pages.onVisible}
            columns={[
              {
                id: 'title',
                header: total ? `${formatCount(row + 1)} of ${formatCount(total)}` : 'Documents',
                width: 'minmax(0, 1fr)',
                cell: ({ title, isCorrected }) => (
                  <span className="row" title={title}>
                    <bdi className="clip grow">{title}</bdi>
                    {isCorrected && <Check className="muted" role="img" aria-label="Corrected" />}
                  </span>
                ),
              },
            ]}
          />
        </div>
        <div className="keyphrase-body" data-stale={(shown && !failed && !isCurrent) || undefined}>
          {body()}
        </div>
      </div>
    </>
  );
}
