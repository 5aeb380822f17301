import type { DocumentSet } from '../../../contract/documents';
import { criteriaOf, isNarrowed } from '../../../contract/narrowing';
import type { Quotation } from '../../../contract/growth';
import type { Progress } from '../../../core/progress';
import type { Citation, Stretch } from '../../../core/vocabulary/growth/proposal';
import type { Project } from '../../../project/project';
import { locate, passageAt, type Located } from '../../selection/locate';

/** Two terms further apart than this many words are quoted with a gap between them. */
const LONGEST_BRIDGE = 28;

/** A passage with one or two stretches of tokens marked. */
function quote(located: Located, stretches: Stretch[]): Quotation {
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

/** Reads each document once, however many passages come from it. */
export function quoteAll(
  project: Project,
  citations: Citation[],
  progress: Progress,
): Map<Citation, Quotation> {
  const quotations = new Map<Citation, Quotation>();
  for (const [number, inIt] of Map.groupBy(citations, ({ document }) => document)) {
    progress(quotations.size / citations.length);
    const located = locate(project, number);
    for (const citation of inIt) quotations.set(citation, quote(located, citation.stretches));
  }
  return quotations;
}

/** A year from 0 to 9999, or null. */
export const yearOf = (date: string | null | undefined): number | null =>
  date ? Number(date.slice(0, 4)) : null;

export const nameOfSet = (set: DocumentSet): string =>
  !isNarrowed(set)
    ? set.corpus
    : `${set.corpus} (${criteriaOf(set)
        .map(({ field, value }) => `${field}: ${value}`)
        .join('; ')})`;
