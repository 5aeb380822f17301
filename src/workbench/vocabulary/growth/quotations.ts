import type { DocumentSet } from '../../../contract/documents';
import type { Quotation } from '../../../contract/growth';
import { passageAt, type Located } from '../../selection/locate';

export const SAMPLE_PASSAGES = 3;
/** Two terms further apart than this many words are quoted with a gap between them. */
const LONGEST_BRIDGE = 28;

export interface Stretch {
  from: number;
  to: number;
}

/** A passage with one or two stretches of tokens marked. */
export function quote(located: Located, stretches: Stretch[]): Quotation {
  const inOrder = stretches.toSorted((a, b) => a.from - b.from);
  const passages = inOrder.map(({ from, to }) => passageAt(located, from, to));
  const [first, last] = [passages[0], passages[passages.length - 1]];
  const parts = [first.before, first.match];
  if (last !== first) {
    const isNear =
      inOrder[1].from - inOrder[0].to <= LONGEST_BRIDGE && first.highlight.part === last.highlight.part;
    const between = located[first.highlight.part].slice(first.highlight.end, last.highlight.start);
    const gap = `${first.after.replace(/…$/, '')} … ${last.before.replace(/^…/, '')}`;
    parts.push(isNear ? between.replace(/\s+/g, ' ').toWellFormed() : gap, last.match);
  }
  const { document, title, date } = first;
  return {
    document,
    title,
    date,
    parts: [...parts, last.after],
    highlights: passages.map(({ highlight }) => highlight),
  };
}

/** A year from 0 to 9999, or null. */
export const yearOf = (date: string | null | undefined): number | null =>
  date ? Number(date.slice(0, 4)) : null;

export const nameOfSet = ({ corpus, where }: DocumentSet): string =>
  where.length === 0
    ? corpus
    : `${corpus} (${where.map(({ field, value }) => `${field}: ${value}`).join('; ')})`;
