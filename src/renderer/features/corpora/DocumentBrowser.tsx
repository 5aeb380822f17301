import { useQueries } from '@tanstack/react-query';
import { useCallback, useState, type ReactNode } from 'react';
import type { DocumentRow, DocumentSet } from '../../../contract/documents';
import { callQuery } from '../../bridge/queries';
import { formatCount } from '../../components/format';
import { Reader } from '../../components/Reader';
import { ErrorState } from '../../components/States';
import { VirtualGrid, type Column } from '../../components/VirtualGrid';

const PAGE_SIZE = 100;
const pageOf = (index: number): number => Math.floor(index / PAGE_SIZE);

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
  const [firstPage, setFirstPage] = useState(0);
  const [lastPage, setLastPage] = useState(0);
  const onVisible = useCallback((first: number, last: number) => {
    setFirstPage(pageOf(first));
    setLastPage(pageOf(last));
  }, []);

  const inView = Array.from({ length: lastPage - firstPage + 1 }, (_, step) => firstPage + step);
  // Page 0 is always held, so that the total is never in doubt while others load.
  const wanted = [...new Set([0, pageOf(selected), ...inView])];
  const pages = useQueries({
    queries: wanted.map((page) =>
      callQuery('documents.page', { set, offset: page * PAGE_SIZE, limit: PAGE_SIZE }),
    ),
  });
  const rowAt = (index: number): DocumentRow | undefined =>
    pages[wanted.indexOf(pageOf(index))]?.data?.rows[index % PAGE_SIZE];

  const failed = pages.find(({ error }) => error);
  if (failed) {
    return (
      <ErrorState title="The documents could not be listed" error={failed.error} onRetry={failed.refetch} />
    );
  }
  const isDated = pages.some(({ data }) => data?.rows.some(({ date }) => date));
  const number = rowAt(selected)?.number;
  return (
    <div className="document-browser">
      <VirtualGrid
        label="Documents"
        columns={COLUMNS.filter(({ id }) => isDated || id !== 'date')}
        count={pages[0].data?.total ?? 0}
        rowAt={rowAt}
        selected={selected}
        onSelect={setSelected}
        onVisible={onVisible}
      />
      {number !== undefined && <Reader number={number} />}
    </div>
  );
}
