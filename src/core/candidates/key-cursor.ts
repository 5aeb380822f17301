import { continuesCompound, gapOf, wordOf } from '../text/token';
import { extendHigh, extendLow } from './term-key';
import { KEY_STRIDE, type WordKeys } from './word-keys';

/**
 * The key of a growing run of tokens. It grows by a word or a whole hyphenated compound, so no term
 * starts or ends inside one: that is what keeps out `grained sentiment analysis` and `art`.
 */
export class KeyCursor {
  high = 0;
  low = 0;
  /** The position after the run. */
  end = 0;
  private readonly table: Int32Array;

  constructor(keys: WordKeys) {
    this.table = keys.table;
  }

  startAt(position: number): void {
    this.high = 0;
    this.low = 0;
    this.end = position;
  }

  takeCompound(tokens: Uint32Array): void {
    const { table } = this;
    let { high, low, end } = this;
    do {
      const key = KEY_STRIDE * wordOf(tokens[end]);
      high = extendHigh(high, table[key], table[key + 2]);
      low = extendLow(low, table[key + 1], table[key + 2]);
    } while (++end < tokens.length && continuesCompound(gapOf(tokens[end])));
    this.high = high;
    this.low = low;
    this.end = end;
  }
}
