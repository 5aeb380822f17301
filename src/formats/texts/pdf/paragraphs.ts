import { commonest, isRightToLeft, type Line } from './lines';

const SENTENCE_END = /[.!?:。！？][)"”’\]]*$/;
const BROKEN_WORD = /\p{L}[-‐\u00ad]$/u;
const LIST_ITEM = /^(?:[•▪◦‣●■\uf0b7]|\[\d+\] )/;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}，。、]/u;

/**
 * Sets lines as paragraphs. A form feed starts each page after the first, and a line that ends
 * in a hyphen keeps its line break.
 */
export function toParagraphs(pages: Line[][]): string {
  const lines = pages.flat();
  const leading = usualLeading(lines);
  const parts: string[] = [];
  let index = 0;
  let formFeeds = '';
  for (const page of pages) {
    for (const line of page) {
      const joint =
        index === 0 ? '' : jointBefore(line, lines[index - 1], lines[index - 2], formFeeds !== '', leading);
      parts.push(joint, formFeeds, line.text);
      formFeeds = '';
      index++;
    }
    formFeeds += '\f';
  }
  return parts.join('');
}

/** In ems, from baseline to baseline. */
function usualLeading(lines: Line[]): number {
  const drops = lines
    .slice(1)
    .map(({ y, size }, i) => ({ drop: (y - lines[i].y) / size, text: lines[i].text }));
  const likely = drops.filter(({ drop }) => drop > 0.8 && drop < 2.6);
  return (
    commonest(
      likely,
      ({ drop }) => Math.round(drop * 20) / 20,
      ({ text }) => text,
    ) || 1.2
  );
}

function jointBefore(
  line: Line,
  last: Line,
  earlier: Line | undefined,
  isNewPage: boolean,
  leading: number,
): string {
  const { size } = line;
  const startsLower = /^\p{Ll}/u.test(line.text);
  if (Math.abs(size - last.size) > (startsLower ? 0.15 : 0.08) * size || LIST_ITEM.test(line.text))
    return '\n\n';
  const drop = (line.y - last.y) / size;
  const isNewColumn = isNewPage || drop < 0;
  if (!isNewColumn && drop > 1.3 * leading) return '\n\n';
  if (BROKEN_WORD.test(last.text)) return '\n';
  if (/\d[-–]$/.test(last.text)) return '';

  if (!startsLower) {
    // A table's row.
    if (last.text.includes('\t') && line.text.includes('\t')) return '\n\n';
    const neighbours = [isNewColumn ? undefined : line, earlier && earlier.y < last.y ? earlier : undefined];
    const room = Math.max(0, ...neighbours.map((other) => (other ? roomAfter(last, other) : 0)));
    const firstWord = UNSPACED.test(line.text[0]) ? 1 : line.text.split(' ', 1)[0].length;
    const wordWidth = ((line.right - line.left) * firstWord) / line.text.length;
    // The lines of a centred title are short on both sides.
    const isCentred = !isNewColumn && Math.abs(line.left + line.right - last.left - last.right) < 0.5 * size;
    if (room > wordWidth + 1.5 * size && !isCentred) return '\n\n';
    const isHeading = line.text.length < 0.6 * last.text.length && !SENTENCE_END.test(line.text);
    if (isNewColumn && isHeading) return '\n\n';
    if (SENTENCE_END.test(last.text) && (isNewColumn || line.left > last.left + 0.7 * size)) return '\n\n';
  }
  return UNSPACED.test(last.text.slice(-1)) && UNSPACED.test(line.text[0]) ? '' : ' ';
}

/** How far another line of its column runs past the end of a line. */
const roomAfter = (line: Line, other: Line): number =>
  isRightToLeft(line.text) ? line.left - other.left : other.right - line.right;
