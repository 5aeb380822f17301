import { useQueries, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { useCallback, useState } from 'react';

export const PAGE_SIZE = 100;
const pageOf = (index: number): number => Math.floor(Math.max(index, 0) / PAGE_SIZE);

interface Pages<Row> {
  total: number | undefined;
  /** Undefined while the row's page is on its way. */
  rowAt: (index: number) => Row | undefined;
  /** The rows that are held now. */
  held: Row[];
  onVisible: (first: number, last: number) => void;
  failed: UseQueryResult | undefined;
}

/** A long list, fetched a page at a time as its rows come into view. The selected row is always held. */
export function usePages<Page extends { total: number; rows: unknown[] }>(
  queryFor: (page: { offset: number; limit: number }) => UseQueryOptions<Page>,
  selected: number,
): Pages<Page['rows'][number]> {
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
    queries: wanted.map((page) => queryFor({ offset: page * PAGE_SIZE, limit: PAGE_SIZE })),
  }) as UseQueryResult<Page>[];
  return {
    total: pages[0].data?.total,
    rowAt: (index) => pages[wanted.indexOf(pageOf(index))]?.data?.rows[index % PAGE_SIZE],
    held: pages.flatMap(({ data }) => data?.rows ?? []),
    onVisible,
    failed: pages.find(({ error }) => error),
  };
}
