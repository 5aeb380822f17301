import { useState, type ReactNode } from 'react';
import type { DocumentRow, DocumentSet } from '../../../contract/documents';
import { callQuery } from '../../bridge/queries';
import { usePages } from '../../bridge/usePages';
import { formatCount } from '../../components/format';
import { Reader } from '../../components/Reader';
import { ErrorState } from '../../components/States';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';

const COLUMNS: Column<DocumentRow>[] = [
  {
    id: 'title',
    header: 'Title',
    width: 'minmax(0, 1fr)',
    // A text file has no title, and is known by its name.
    cell: ({ title, opening, id }) =>
      title ? (
        <span title={title}>{title}</span>
      ) : (
        <>
          {id} <span className="muted">{opening}</span>
        </>
      ),
  },
  { id: 'date', header: 'Date', width: '92px', className: 'muted tabular', cell: ({ date }) => date },
  {
    id: 'words',
    header: 'Words',
    width: '72px',
    className: 'muted number',
    cell: (row) => formatCount(row.words),
  },
];

/** A set's documents, fetched a page at a time as they come into view, beside the chosen one. */
export function DocumentBrowser({ set }: { set: DocumentSet }): ReactNode {
  const [selected, setSelected] = useState(0);
  const { total, held, rowAt, onVisible, failed } = usePages(
    (page) => callQuery('documents.page', { set, ...page }),
    selected,
  );
  if (failed) {
    return (
      <ErrorState title="The documents could not be listed" error={failed.error} onRetry={failed.refetch} />
    );
  }
  const isDated = held.some(({ date }) => date);
  const number = rowAt(selected)?.number;
  return (
    <div className="document-browser">
      <VirtualGrid
        label="Documents"
        columns={COLUMNS.filter(({ id }) => isDated || id !== 'date')}
        count={total ?? 0}
        rowAt={rowAt}
        selected={selected}
        onSelect={setSelected}
        onVisible={onVisible}
      />
      {number !== undefined && <Reader number={number} />}
    </div>
  );
}
