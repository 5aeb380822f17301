import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ChosenDocuments } from '../../../contract/curation';
import type { DocumentOrder, DocumentRow, DocumentSet } from '../../../contract/documents';
import { isNarrowed } from '../../../contract/narrowing';
import { callQuery, useCall } from '../../bridge/queries';
import { PAGE_SIZE, usePages } from '../../bridge/usePages';
import { Button } from '../../components/Button';
import { SEARCH_HINT } from '../../components/conditions';
import { formatCount } from '../../components/format';
import { Reader } from '../../components/Reader';
import { EmptyState, ErrorState } from '../../components/States';
import { VirtualGrid } from '../../components/VirtualGrid';
import { DocumentActions } from '../curation/DocumentActions';
import { only, pick, Rows } from './choice';
import { documentColumns } from './columns';

const ROW_WITH_PASSAGE = 44;

export interface DocumentList {
  set: DocumentSet;
  order: DocumentOrder | undefined;
}

interface Props {
  list: DocumentList;
  onOrder: (order: DocumentOrder | undefined) => void;
  onClear: () => void;
}

/** The list that was last shown stays until the first page of the next is here, so typing causes no flicker. */
function useSettled(list: DocumentList): { shown: DocumentList; isStale: boolean } {
  const { isPending } = useCall('documents.page', { ...list, offset: 0, limit: PAGE_SIZE });
  const [shown, setShown] = useState(list);
  const isStale = JSON.stringify(shown) !== JSON.stringify(list);
  if (isStale && (!isPending || shown.set.corpus !== list.set.corpus)) setShown(list);
  return { shown, isStale };
}

/** The selected documents: null for all of the list, and undefined while they are being looked up. */
function useNumbers(
  list: DocumentList,
  rows: Rows,
  total: number | undefined,
  rowAt: (index: number) => DocumentRow | undefined,
): ChosenDocuments['numbers'] | undefined {
  const isAll = rows.size > 1 && rows.size === total;
  const held = rows.size > PAGE_SIZE ? [] : [...rows].flatMap((row) => rowAt(row)?.number ?? []);
  const isHeld = isAll || held.length === rows.size;
  const wanted = isHeld || total === undefined ? null : { ...list, ranges: rows.ranges };
  const { data: listed } = useCall('documents.numbersAt', wanted, { isFleeting: true });
  if (isHeld) return isAll ? null : held;
  return listed;
}

/** A set's documents, fetched a page at a time as they come into view, beside the one being read. */
export function DocumentBrowser({ list, onOrder, onClear }: Props): ReactNode {
  const { shown, isStale } = useSettled(list);
  const [choice, setChoice] = useState(only(0));
  const { current, rows } = choice;
  const { total, held, rowAt, onVisible, failed } = usePages(
    (page) => callQuery('documents.page', { ...shown, ...page }),
    current,
  );
  // Places in a list mean nothing in another, nor once documents have come or gone.
  const [seen, setSeen] = useState({ shown, total });
  if (seen.shown !== shown || seen.total !== total) {
    setSeen({ shown, total });
    setChoice(only(seen.shown === shown && total ? Math.min(current, total - 1) : 0));
  }

  const numbers = useNumbers(shown, rows, total, rowAt);

  if (failed) {
    return (
      <ErrorState title="The documents could not be listed" error={failed.error} onRetry={failed.refetch} />
    );
  }
  if (total === 0) return <NoDocuments set={shown.set} onClear={onClear} />;

  const count = total ?? 0;
  const selectAll = (): void => setChoice({ ...choice, rows: Rows.between(0, count - 1) });
  const isDated = held.some(({ date }) => date);
  const number = rowAt(current)?.number;
  return (
    <div className="document-browser">
      <div className="document-list" data-stale={isStale || undefined}>
        <VirtualGrid
          label="Documents"
          columns={documentColumns(list.order, onOrder).filter(({ id }) => isDated || id !== 'date')}
          count={count}
          rowAt={rowAt}
          rowHeight={held.at(0)?.found && ROW_WITH_PASSAGE}
          selected={current}
          selectedId={JSON.stringify([shown, current])}
          onSelect={(row) => setChoice(only(row))}
          several={{ rows, onPick: (row, how) => setChoice(pick(choice, row, how)), onAll: selectAll }}
          onVisible={onVisible}
        />
        <div className="selection-bar">
          <span className="muted nowrap" aria-live="polite">
            {formatCount(rows.size)} selected
          </span>
          {rows.size < count && (
            <Button variant="link" onPress={selectAll}>
              Select all
            </Button>
          )}
          <span className="grow" />
          <DocumentActions
            set={shown.set}
            numbers={numbers === undefined ? [] : numbers}
            onDone={() => setChoice(only(current))}
          />
        </div>
      </div>
      {number !== undefined && <Reader number={number} search={shown.set.search} />}
    </div>
  );
}

export function NoDocuments({ set, onClear }: { set: DocumentSet; onClear: () => void }): ReactNode {
  if (!isNarrowed(set)) {
    return (
      <EmptyState icon={SearchX} title="This corpus has no documents">
        Import some into it, or undo their deletion.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={SearchX}
      title={`No document matches this ${set.search ? 'search' : 'filter'}`}
      actions={<Button onPress={onClear}>Show every document</Button>}
    >
      {set.search
        ? SEARCH_HINT
        : 'A document must meet every condition. Choose more values, or fewer fields.'}
    </EmptyState>
  );
}
