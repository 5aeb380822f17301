import { type Line, sharesBaseline } from './lines';

/** The most rows that a header or a footer has. */
const MOST_ROWS = 3;
/** In ems, from baseline to baseline: more than lies between the lines of a paragraph. */
const CLEARANCE = 1.6;
const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:page|p\.|seite|página|pagina|sivu) ?)?(\d{1,4}|[ivx]{1,6})(?: ?(?:\/|of|von|de|sur|di) ?\d{1,4})?[-–—\]) ]*$/i;

interface Row {
  lines: Line[];
  text: string;
  /** What it has in common with the same header on another page. */
  marks: string[];
}

/** Drops running headers, footers and page numbers: rows at a page's edge, clear of its text, that other pages repeat. */
export function withoutMargins(pages: Line[][], bodySize: number): Line[][] {
  const edges = pages.map((lines, page) => {
    const downwards = lines.toSorted((a, b) => a.y - b.y);
    return [outerRows(downwards, page), outerRows(downwards.toReversed(), page)];
  });
  const counts = new Map<string, number>();
  for (const page of edges)
    for (const mark of new Set(page.flat().flatMap(({ marks }) => marks)))
      counts.set(mark, (counts.get(mark) ?? 0) + 1);
  // In a short paper, a header that alternates or spares the first page appears only twice.
  const enough = pages.length <= 6 ? 2 : 3;

  function isRunning({ lines, text, marks }: Row): boolean {
    if (lines[0].size > 1.25 * bodySize) return false;
    const number = PAGE_NUMBER.exec(text)?.[1];
    if (number && !(Number(number) > pages.length)) return true;
    return marks.some((mark) => (counts.get(mark) ?? 0) >= enough);
  }

  function marginOf(rows: Row[]): Line[] {
    let count = 0;
    for (let i = 0; i < MOST_ROWS && i + 1 < rows.length && isRunning(rows[i]); i++) {
      const [line, next] = [rows[i].lines[0], rows[i + 1].lines[0]];
      if (Math.abs(next.y - line.y) > CLEARANCE * line.size || PAGE_NUMBER.test(rows[i].text)) count = i + 1;
    }
    return rows.slice(0, count).flatMap(({ lines }) => lines);
  }

  return pages.map((lines, page) => {
    const margins = new Set(edges[page].flatMap(marginOf));
    return lines.filter((line) => !margins.has(line));
  });
}

function outerRows(inwards: Line[], page: number): Row[] {
  const rows: Line[][] = [];
  for (const line of inwards) {
    const row = rows.at(-1);
    if (row && sharesBaseline(row[0], line)) row.push(line);
    else if (rows.length > MOST_ROWS) break;
    else rows.push([line]);
  }
  return rows.map((lines) => {
    const text = lines
      .toSorted((a, b) => a.left - b.left)
      .map((line) => line.text)
      .join(' ');
    const height = Math.round(lines[0].y / 4);
    // A header that names its section differs from page to page, but its number keeps step with them.
    const numbers = [/^\d{1,5}\b/, /\b\d{1,5}$/].flatMap((end) => end.exec(text) ?? []);
    const steps = numbers.map((number) => `${height} page ${Number(number) - page}`);
    return { lines, text, marks: [`${height} text ${text.replace(/\d+/g, '#')}`, ...steps] };
  });
}
