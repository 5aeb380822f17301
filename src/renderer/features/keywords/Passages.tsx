import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Passage, SelectionSource } from '../../../contract/selection';
import { useCall } from '../../bridge/queries';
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

export function Passages(props: Props): ReactNode {
  const { source, termKey } = props;
  const [offset, setOffset] = useState(0);
  const [reading, setReading] = useState<Passage | null>(null);
  const input = { source, key: termKey, offset, limit: PAGE_SIZE };
  const { data: page, error, refetch } = useCall('selection.passages', input, { keepPrevious: true });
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
              </small>
            </Button>
          </li>
        ))}
      </ul>
      {reading && <OccurrenceReader {...props} passage={reading} onClose={() => setReading(null)} />}
    </section>
  );
}
