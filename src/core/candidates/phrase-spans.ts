import { fitsNounPhrase, isContentWord, isNounOrUntagged, Tag } from '../text/token';
import type { Compounds } from './compounds';
import { extendHigh, extendLow } from './term-key';

/** In compounds. */
const LONGEST_PHRASE = 5;
const LONGEST_MINED_PHRASE = 4;
/** On either side of `of` or `de`. */
const LONGEST_SIDE = 2;

/** Compounds `first` to `last`, with their key. `link` is the position of an inner `of`, or -1. */
export type SpanVisitor = (first: number, last: number, high: number, low: number, link: number) => void;

/**
 * Visits every run of words that could be a term or part of one, each after its own parts.
 * Runs stop at punctuation and stop words, except that one link word may join two of them.
 * With `anyWords` they hold any content words; otherwise only nouns and their modifiers.
 */
export function visitSpans(compounds: Compounds, anyWords: boolean, visit: SpanVisitor): void {
  const { count, joins, high, low, length } = compounds;
  const fits = anyWords ? isContentWord : fitsNounPhrase;
  const longest = anyWords ? LONGEST_MINED_PHRASE : LONGEST_PHRASE;
  for (let first = count - 1; first >= 0; first--) {
    if (!fits(compounds.tagAt(first))) continue;
    let keyHigh = high[first];
    let keyLow = low[first];
    let link = -1;
    let room = longest;
    for (let last = first; ;) {
      visit(first, last, keyHigh, keyLow, link);
      let next = last + 1;
      if (!joins[next]) break;
      if (compounds.tagAt(next) === Tag.Link) {
        if (link >= 0 || next - first > LONGEST_SIDE || !isNounOrUntagged(compounds.tagAt(last))) break;
        link = next++;
        if (joins[next] && compounds.tagAt(next) === Tag.Article) next++;
        room = LONGEST_SIDE + 1;
      }
      if (--room === 0 || !joins[next] || !fits(compounds.tagAt(next))) break;
      while (last < next) {
        last++;
        keyHigh = extendHigh(keyHigh, high[last], length[last]);
        keyLow = extendLow(keyLow, low[last], length[last]);
      }
    }
  }
}
