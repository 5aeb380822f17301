export interface Span {
  start: number;
  end: number;
}

/** Cuts a text into blocks of at most `size` code units, after a line, a sentence or a word where it can. */
export function splitBlocks(text: string, size: number): Span[] {
  const blocks: Span[] = [];
  for (let start = 0; start < text.length;) {
    const end = start + size >= text.length ? text.length : start + cutPoint(text.slice(start, start + size));
    blocks.push({ start, end });
    start = end;
  }
  return blocks;
}

/** As `splitBlocks`, with a new block at each page's start that bears its number. */
export function splitPages(text: string, pages: number[] | null, size: number): (Span & { page?: number })[] {
  if (!pages || pages.length < 2) return splitBlocks(text, size);
  // What comes before the first page, such as a record's abstract, is on none.
  return [0, ...pages].flatMap((from, page) =>
    splitBlocks(text.slice(from, pages[page]), size).map(({ start, end }) => ({
      start: from + start,
      end: from + end,
      ...(start === 0 && page > 0 && { page }),
    })),
  );
}

function cutPoint(window: string): number {
  for (const mark of ['\n', '. ', '。', ' ']) {
    const at = window.lastIndexOf(mark);
    if (at >= window.length / 4) return at + mark.length;
  }
  const splitsPair = window.length > 1 && /[\ud800-\udbff]$/.test(window);
  return window.length - (splitsPair ? 1 : 0);
}

export interface Piece extends Span {
  /** The index of the mark that covers this piece, or -1. */
  mark: number;
}

/** Covers a block with plain and marked pieces. Marks are in order; where two overlap, the first has the overlap. */
export function pieces(block: Span, marks: Span[]): Piece[] {
  const result: Piece[] = [];
  let at = block.start;
  const add = (end: number, mark: number): void => {
    if (end <= at) return;
    result.push({ start: at, end, mark });
    at = end;
  };
  for (let index = 0; index < marks.length && marks[index].start < block.end; index++) {
    add(marks[index].start, -1);
    add(Math.min(marks[index].end, block.end), index);
  }
  add(block.end, -1);
  return result;
}

/** Joins lines that were broken in mid-sentence to fit a page. Every character keeps its offset. */
export const unwrap = (text: string): string =>
  text.replace(/(?:\r\n|\n)(?<=.{40}\r?\n)(?:(?=\(?\p{Ll}{2}|a )|(?<=,\r?\n)(?=\S))/gu, (end) =>
    ' '.repeat(end.length),
  );
