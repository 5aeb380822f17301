import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DocumentOrder, DocumentRow } from '../../../contract/documents';
import { formatCount } from '../../components/format';
import { Marked } from '../../components/Marked';
import type { Column } from '../../components/VirtualGrid';

function Title({ title, opening, id, found }: DocumentRow): ReactNode {
  const passage = found?.passage;
  return (
    <>
      {/* A text file has no title, and is known by its name. */}
      <span title={title || id}>{title ? <Marked text={title} marks={found?.inTitle} /> : id}</span>{' '}
      {(found || !title) && (
        <span className={found ? 'muted clip found-passage' : 'muted'} dir="auto">
          {passage?.page && <span className="badge">p. {passage.page}</span>}
          {passage ? <Marked text={passage.text} marks={passage.marks} /> : opening}
        </span>
      )}
    </>
  );
}

const COLUMNS: (Column<DocumentRow> & { id: DocumentOrder['by'] })[] = [
  { id: 'title', header: 'Title', width: 'minmax(0, 1fr)', cell: (row) => <Title {...row} /> },
  { id: 'date', header: 'Date', width: '92px', className: 'muted tabular', cell: ({ date }) => date },
  {
    id: 'words',
    header: 'Words',
    width: '72px',
    className: 'muted number',
    cell: (row) => formatCount(row.words),
  },
];

/** A header sorts, then reverses, then gives the list its own order back. */
export const documentColumns = (
  order: DocumentOrder | undefined,
  onOrder: (order: DocumentOrder | undefined) => void,
): Column<DocumentRow>[] =>
  COLUMNS.map((column) => {
    const by = column.id;
    const sort = order?.by === by ? (order.isDescending ? 'descending' : 'ascending') : undefined;
    const next = sort === 'descending' ? undefined : { by, isDescending: sort === 'ascending' };
    const header = (
      <button type="button" className="sort-button" onClick={() => onOrder(next)}>
        {column.header}
        {sort && (sort === 'ascending' ? <ArrowUp aria-hidden /> : <ArrowDown aria-hidden />)}
      </button>
    );
    return { ...column, header, sort };
  });
