import type { BatchQueue, QueuedDocument } from '../../../../contract/review';

export const queuedAt = ({ numbers, reviewed, waiting }: BatchQueue, place: number): QueuedDocument => ({
  number: numbers[place],
  isReviewed: reviewed[place] === 1,
  isWaiting: waiting[place] === 1,
});

/** The first document after this place that is not reviewed, going round to the start. */
export function unreviewedAfter({ numbers, reviewed }: BatchQueue, place: number): number | undefined {
  const ahead = reviewed.indexOf(0, place + 1);
  const found = ahead >= 0 ? ahead : reviewed.indexOf(0);
  return found === place ? undefined : numbers[found];
}

export function withDocument(
  queue: BatchQueue,
  { number, isReviewed, isWaiting }: QueuedDocument,
): BatchQueue {
  const place = queue.numbers.indexOf(number);
  if (place < 0) return queue;
  return {
    numbers: queue.numbers,
    reviewed: queue.reviewed.with(place, Number(isReviewed)),
    waiting: queue.waiting.with(place, Number(isWaiting)),
  };
}
