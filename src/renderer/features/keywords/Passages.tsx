import { keepPreviousData, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Highlight } from '../../../contract/documents';
import type { Passage, PassagePage, SelectionSource } from '../../../contract/selection';
import { callQuery } from '../../bridge/queries';
import { Button, IconButton } from '../../components/Button';
import { formatCount } from '../../components/format';
import { ErrorState } from '../../components/States';
import { OccurrenceReader } from './OccurrenceReader';

const PAGE_SIZE = 20;

interface Props {
  source: SelectionSource;
  termKey: string;
  term: string;
}

/** A term's passages in the target of a selection. */
export const Passages = ({ source, termKey: key, term }: Props): ReactNode => (
  <PassageList
    term={term}
    passagesAt={(page) => callQuery('selection.passages', { source, key, ...page })}
    highlightsIn={(document) => callQuery('selection.highlights', { source, key, document })}
  />
);

interface ListProps {
  term: string;
  passagesAt: (page: { offset: number; limit: number }) => UseQueryOptions<PassagePage>;
  highlightsIn: (document: number) => UseQueryOptions<Highlight[]>;
}

export function PassageList({ passagesAt, ...reader }: ListProps): ReactNode {
  const [offset, setOffset] = useState(0);
  const [reading, setReading] = useState<Passage | null>(null);
  const query = passagesAt({ offset, limit: PAGE_SIZE });
  const { data: page, error, refetch } = useQuery({ ...query, placeholderData: keepPreviousData });
  if (error) return <ErrorState title="The passages could not be read" error={error} onRetry={refetch} />;
  if (!page) return null;

  const end = Math.min(offset + PAGE_SIZE, page.total);
  return (
    <section className="passages">
      <div className="row passages-heading">
        <h3 className="section-heading grow">Passages</h3>
        <span className="muted tabular">
          {page.total > PAGE_SIZE && `${formatCount(offset + 1)}–${formatCount(end)} of `}
          {formatCount(page.total)}
        </span>
        {page.total > PAGE_SIZE && (
          <>
            <IconButton
              icon={ChevronLeft}
              label="Previous passages"
              isDisabled={offset === 0}
              onPress={() => setOffset(offset - PAGE_SIZE)}
            />
            <IconButton
              icon={ChevronRight}
              label="Next passages"
              isDisabled={end === page.total}
              onPress={() => setOffset(end)}
            />
          </>
        )}
      </div>
      <ul aria-label="Passages">
        {page.rows.map((passage) => (
          <li key={`${passage.document} ${passage.highlight.part} ${passage.highlight.start}`}>
            <Button variant="quiet" className="passage" onPress={() => setReading(passage)}>
              <span dir="auto">
                {passage.before}
                <mark>{passage.match}</mark>
                {passage.after}
              </span>
              <small className="row">
                <span className="clip">{passage.title}</span>
                {passage.date && <span className="nowrap">{passage.date}</span>}
                {passage.page && <span className="nowrap">page {passage.page}</span>}
              </small>
            </Button>
          </li>
        ))}
      </ul>
      {reading && <OccurrenceReader {...reader} passage={reading} onClose={() => setReading(null)} />}
    </section>
  );
}
