/** Text on one baseline, with no wide gap in it. Positions are in points, and `y` grows down the page. */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  /** Of the type of its longest piece. */
  size: number;
}

/** As PDF.js gives it. */
export interface TextItem {
  str: string;
  width: number;
  transform: number[];
}

/** In ems. The narrowest gutter in use is about one. */
const WIDE_GAP = 0.9;
const SPACE = 0.15;
/** Marked by a tab, which no term crosses. */
const CELL_GAP = 2;
const ORDINAL_ENDING = /^(st|nd|rd|th|e|er|re|ème)$/;

export const sharesBaseline = (a: Line, b: Line): boolean =>
  Math.abs(a.y - b.y) < 0.55 * Math.max(a.size, b.size);

/** The value that holds the most characters. */
export function commonest<Item>(
  items: Item[],
  valueOf: (item: Item) => number,
  textOf: (item: Item) => string,
): number {
  const weights = new Map<number, number>();
  for (const item of items)
    weights.set(valueOf(item), (weights.get(valueOf(item)) ?? 0) + textOf(item).length);
  return [...weights].reduce((best, next) => (next[1] > best[1] ? next : best), [0, 0])[0];
}

export const bodySize = (lines: Line[]): number =>
  commonest(
    lines,
    ({ size }) => Math.round(size * 2) / 2,
    ({ text }) => text,
  );

/** In tens of degrees, so that the slant of a scanned line does not count. */
const angleOf = ({ transform: [a, b] }: TextItem): number =>
  (Math.round((Math.atan2(b, a) * 18) / Math.PI) + 36) % 36;

/** A page's lines, in the order drawn. Text at an angle to the rest is a stamp or an axis, and is left out. */
export function toLines(items: TextItem[]): Line[] {
  const angle = commonest(items, angleOf, ({ str }) => str);
  const [cos, sin] = [Math.cos((angle * Math.PI) / 18), Math.sin((angle * Math.PI) / 18)];
  const lines: Line[] = [];
  let longest = 0;
  let afterSpace = false;
  for (const item of items) {
    if (!item.str.trim()) {
      afterSpace ||= item.str !== '';
      continue;
    }
    if (angleOf(item) !== angle) continue;
    const [, , c, d, x, y] = item.transform;
    const left = x * cos + y * sin;
    const size = Math.abs(d * cos - c * sin) || 1;
    const piece = { text: item.str, left, right: left + item.width, y: x * sin - y * cos, size };
    const line = lines.at(-1);
    if (
      !line ||
      !sharesBaseline(line, piece) ||
      gapBetween(line, piece) > WIDE_GAP * Math.max(size, line.size)
    ) {
      lines.push(piece);
      longest = item.str.length;
    } else if (!isOverprint(line, piece)) {
      extend(line, piece, afterSpace);
      if (item.str.length > longest) [longest, line.size, line.y] = [item.str.length, size, piece.y];
    }
    afterSpace = false;
  }
  for (const line of lines) line.text = foldGlyphs(line.text);
  return lines.filter(({ text }) => text);
}

const gapBetween = (a: Line, b: Line): number => Math.max(b.left - a.right, a.left - b.right);

/** Bold type is sometimes made by drawing a text twice. */
const isOverprint = (line: Line, piece: Line): boolean =>
  piece.text.length > 1 &&
  line.text.endsWith(piece.text) &&
  Math.abs(line.right - piece.right) < 0.1 * piece.size;

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
export const isRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '');

export function extend(line: Line, piece: Line, afterSpace: boolean): void {
  // A raised number or a footnote's mark is no part of the word beside it.
  const isRaised = (a: Line, b: Line): boolean => a.size < 0.85 * b.size && a.y < b.y - 0.15 * b.size;
  const isMark = (isRaised(piece, line) && !ORDINAL_ENDING.test(piece.text)) || isRaised(line, piece);
  const gap = gapBetween(line, piece) / piece.size;
  const space = gap > CELL_GAP ? '\t' : afterSpace || isMark || gap > SPACE ? ' ' : '';
  const comesFirst = piece.left > line.left && isRightToLeft(line.text + piece.text);
  line.text = comesFirst ? piece.text + space + line.text : line.text + space + piece.text;
  line.left = Math.min(line.left, piece.left);
  line.right = Math.max(line.right, piece.right);
}

const COMBINING: Record<string, string> = {
  '´': '\u0301',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¨': '\u0308',
  '˚': '\u030a',
  ˇ: '\u030c',
  '¸': '\u0327',
  '`': '\u0300',
};
/** Older TeX draws an accent, and then its letter. A grave accent or an acute before `s` may be a quotation mark. */
const LOOSE_ACCENT = /(´(?=[aeiouyı])|[ˆ˜¨˚ˇ¸]|(?<=\p{L})`(?=[aeiouı]))([a-zı])/giu;

function foldGlyphs(text: string): string {
  return text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(LOOSE_ACCENT, (_, accent: string, letter: string) =>
      (letter.replace('ı', 'i') + COMBINING[accent]).normalize(),
    )
    .replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ')
    .trim();
}
