import type { Highlight } from '../../contract/documents';
import type { Passage } from '../../contract/selection';
import { InputError } from '../../core/errors';
import { startOfText } from '../../core/text/analysis';
import { unpackOffsets } from '../../core/text/offsets';
import type { WordOffsets } from '../../core/text/split-words';
import type { StoredDocument } from '../../project/documents';
import type { Project } from '../../project/project';

/** Words shown on each side of a term. */
const PASSAGE_REACH = 14;
const LONGEST_SIDE = 240;

export type Located = StoredDocument & WordOffsets & { pages: number[] | null };

export function locate(project: Project, number: number): Located {
  const document = project.documents.read(number);
  const offsets = project.analyses.offsets(number);
  if (!document || !offsets)
    throw new InputError('A document of this run has been deleted, so its evidence cannot be shown.');
  return { ...document, ...unpackOffsets(offsets), pages: project.origins.read(number)?.pages ?? null };
}

export function highlightAt(
  { title, starts, ends }: WordOffsets & { title: string },
  from: number,
  to: number,
): Highlight {
  const part = starts[from] < startOfText(title) ? 'title' : 'text';
  const origin = part === 'title' ? 0 : startOfText(title);
  return { part, start: starts[from] - origin, end: ends[to - 1] - origin };
}

export function passageAt(document: Located, from: number, to: number): Passage {
  const { number, id, title, date, starts, ends, pages } = document;
  const highlight = highlightAt(document, from, to);
  const { start, end } = highlight;
  const text = document[highlight.part];
  const origin = starts[from] - start;
  const opening = Math.max(0, start - LONGEST_SIDE, (starts[from - PASSAGE_REACH] ?? 0) - origin);
  const closing = Math.min(
    text.length,
    end + LONGEST_SIDE,
    (ends[to - 1 + PASSAGE_REACH] ?? Infinity) - origin,
  );
  const quote = (a: number, b: number): string =>
    text
      .slice(a, b)
      .replace(/(?<=\p{L}-)\n(?=\p{L})/gu, '')
      .replace(/\s+/g, ' ')
      .toWellFormed();
  return {
    document: number,
    title: title || id,
    date,
    page: pages && highlight.part === 'text' ? pages.findLastIndex((offset) => offset <= start) + 1 : null,
    before: (opening > 0 ? '…' : '') + quote(opening, start),
    match: quote(start, end),
    after: quote(end, closing) + (closing < text.length ? '…' : ''),
    highlight,
  };
}
