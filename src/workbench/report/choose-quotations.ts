import type { Passage } from '../../contract/selection';

/** How many of a term's passages to choose among. */
export const PASSAGES_WEIGHED = 20;
const QUOTED = 2;

/** Passages from different documents. Running text comes first, since a title is shown as the source anyway. */
export function chooseQuotations(passages: Passage[]): Passage[] {
  const inTitle = ({ highlight }: Passage): number => Number(highlight.part === 'title');
  const sorted = passages.toSorted((a, b) => inTitle(a) - inTitle(b));
  return [...Map.groupBy(sorted, ({ document }) => document).values()]
    .slice(0, QUOTED)
    .map(([first]) => first);
}
