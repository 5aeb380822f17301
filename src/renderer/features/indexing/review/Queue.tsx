import { Check } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { BatchQueue, QueuedDocument } from '../../../../contract/review';
import { useCall } from '../../../bridge/queries';
import { formatCount } from '../../../components/format';
import { VirtualGrid } from '../../../components/VirtualGrid';
import { queuedAt } from './queue-state';

const STRIDE = 50;

interface Props {
  queue: BatchQueue;
  current: number;
  onOpen: (document: number) => void;
}

export function Queue({ queue, current, onOpen }: Props): ReactNode {
  const [start, setStart] = useState(0);
  const onVisible = useCallback((first: number) => setStart(first - (first % STRIDE)), []);
  const numbers = [...queue.numbers.subarray(start, start + 4 * STRIDE)];
  const { length } = queue.numbers;
  const { data: titles = {} } = useCall('review.titles', { numbers }, { keepPrevious: true });
  const reviewed = queue.reviewed.reduce((sum, isReviewed) => sum + isReviewed, 0);
  const header = `${formatCount(reviewed)} of ${formatCount(length)} reviewed`;
  return (
    <div className="desk-queue">
      <VirtualGrid<QueuedDocument>
        label="Queue"
        count={length}
        rowAt={(index) => queuedAt(queue, index)}
        lookAhead={3}
        selected={queue.numbers.indexOf(current)}
        onSelect={(index) => onOpen(queue.numbers[index])}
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
      <progress aria-label="Reviewed" max={length} value={reviewed} />
    </div>
  );
}
