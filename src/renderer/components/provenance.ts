import type { Assignment } from '../../contract/indexing';
import { formatMoment } from './format';

const VERBS = { accepted: 'Accepted', added: 'Added', rejected: 'Rejected' };

/** Who or what made an assignment, and when. */
export function provenanceOf({ state, inBulk, suggestedBy, decidedBy, at }: Assignment): string {
  if (state === 'catalogued') return 'In the record';
  if (state === 'suggested') return `Suggested by ${suggestedBy}${at ? `, ${formatMoment(at)}` : ''}`;
  const verb = inBulk ? 'Accepted in bulk' : VERBS[state];
  return [
    decidedBy ? `${verb} by ${decidedBy}` : verb,
    at && formatMoment(at),
    suggestedBy && `from ${suggestedBy}`,
  ]
    .filter(Boolean)
    .join(', ');
}
