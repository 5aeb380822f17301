import { lettersOf } from '../full-text';
import { bodySize, type Line } from './lines';
import { mendBrokenWords } from './hyphens';

/** What programs write where nobody gave a title. */
const MADE_UP =
  /^microsoft |\.[a-z]{2,4}x?$|^(untitled|unknown|no title|title|sans titre|unbenannt|document|dokument|slide|layout|(powerpoint )?presentation)\W*\d*( document)?$|^(doi:|https?:|about:)|\\|^\S*[_\d]\S*$/i;
const LONGEST_TITLE = 300;

/** The stated title where the first page bears it out; otherwise that page's largest type, and failing that the stated one. */
export function chooseTitle(stated: string, firstPage: Line[], body: number): string {
  const given = MADE_UP.test(stated) || !/\p{L}/u.test(stated) ? '' : stated;
  const printed = largestType(firstPage, Math.min(body, bodySize(firstPage)));
  const isPrinted = lettersOf(firstPage.map(({ text }) => text).join('')).includes(lettersOf(given));
  const isCutShort =
    lettersOf(printed).length > lettersOf(given).length && lettersOf(printed).includes(lettersOf(given));
  return given && isPrinted && !isCutShort ? given : printed || given;
}

function largestType(lines: Line[], body: number): string {
  // A dropped capital is large too.
  const worded = lines.filter(({ text }) => (text.match(/\p{L}/gu)?.length ?? 0) > 3);
  const largest = worded.reduce((most, { size }) => Math.max(most, size), 0);
  if (largest < 1.15 * body) return '';
  const isLargest = ({ size }: Line): boolean => size > 0.95 * largest;
  const rest = lines.slice(lines.indexOf(worded.filter(isLargest)[0]));
  const end = rest.findIndex(
    (line, i) => !isLargest(line) || (i > 0 && Math.abs(line.y - rest[i - 1].y) > 2 * largest),
  );
  const text = rest
    .slice(0, end < 0 ? undefined : end)
    .map((line) => line.text)
    .join('\n');
  const title = mendBrokenWords(text)
    .replace(/(?<=\p{L}-)\n/gu, '')
    .replaceAll('\n', ' ')
    .replace(/[ *∗†‡]+$/, '');
  return title.length > LONGEST_TITLE ||
    /^(\d\.? )?(abstract|introduction|(table of )?contents)$/i.test(title)
    ? ''
    : title;
}
