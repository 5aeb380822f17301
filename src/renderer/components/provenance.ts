import type { Assignment } from '../../contract/indexing';
import { formatMoment } from './format';

/** Who or what gave a document a subject, and when. */
export function provenanceOf({ state, inBulk, suggestedBy, decidedBy, at }: Assignment): string {
  if (state === 'catalogued') return 'In the record';
  const verb = state === 'added' ? 'Added' : inBulk ? 'Accepted in bulk' : 'Accepted';
  return [
    decidedBy ? `${verb} by ${decidedBy}` : verb,
    at && formatMoment(at),
    suggestedBy && `from ${suggestedBy}`,
  ]
    .filter(Boolean)
    .join(', ');
}
