import { Check } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { QueuedDocument } from '../../../../contract/review';
import { useCall } from '../../../bridge/queries';
import { formatCount } from '../../../components/format';
import { VirtualGrid } from '../../../components/VirtualGrid';

const STRIDE = 50;

interface Props {
  queue: QueuedDocument[];
  current: number;
  onOpen: (document: number) => void;
}

export function Queue({ queue, current, onOpen }: Props): ReactNode {
  const [start, setStart] = useState(0);
  const onVisible = useCallback((first: number) => setStart(first - (first % STRIDE)), []);
  const numbers = queue.slice(start, start + 4 * STRIDE).map(({ number }) => number);
  const { data: titles = {} } = useCall('review.titles', { numbers }, { keepPrevious: true });
  const reviewed = queue.filter(({ isReviewed }) => isReviewed).length;
  const header = `${formatCount(reviewed)} of ${formatCount(queue.length)} reviewed`;
  return (
    <div className="desk-queue">
      <VirtualGrid<QueuedDocument>
        label="Queue"
        count={queue.length}
        rowAt={(index) => queue[index]}
        lookAhead={3}
        selected={queue.findIndex(({ number }) => number === current)}
        onSelect={(index) => onOpen(queue[index].number)}
        onVisible={onVisible}
        columns={[
          {
            id: 'title',
            header,
            width: 'minmax(0, 1fr)',
            cell: ({ number, isReviewed }) => (
              <span className={isReviewed ? 'row muted' : 'row'} title={titles[number]}>
                <bdi className="clip grow">{titles[number]}</bdi>
                {isReviewed && <Check role="img" aria-label="Reviewed" />}
              </span>
            ),
          },
        ]}
      />
      <progress aria-label="Reviewed" max={queue.length} value={reviewed} />
    </div>
  );
}
