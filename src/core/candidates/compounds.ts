import { continuesCompound, endsPhrase, gapOf, Tag, tagOf, wordOf } from '../text/token';
import type { CorpusDocument } from './corpus-document';
import { extendHigh, extendLow, LONGEST_KEY } from './term-key';
import { KEY_STRIDE, type WordKeys } from './word-keys';

/**
 * One document at a time, as the pieces that no term may split: words, and hyphenated compounds.
 * That is what keeps `grained` and `art` from starting a term. The arrays are reused.
 */
export class Compounds {
  count = 0;
  /** Each compound's first token, and then the number of tokens. */
  start: Int32Array = new Int32Array(0);
  tag: Uint8Array = new Uint8Array(0);
  /** 1 where a phrase may run on into this compound from the one before; 0 after the last. */
  joins: Uint8Array = new Uint8Array(0);
  high: Int32Array = new Int32Array(0);
  low: Int32Array = new Int32Array(0);
  length: Uint8Array = new Uint8Array(0);
  private readonly keys: WordKeys;

  constructor(keys: WordKeys) {
    this.keys = keys;
  }

  tagAt(compound: number): Tag {
    return this.tag[compound] as Tag;
  }

  read(document: CorpusDocument): void {
    const { tokens } = document;
    if (tokens.length >= this.start.length) this.allocate(2 * tokens.length + 1);
    this.keys.enter(document);
    const { table } = this.keys;
    const { start, tag, joins, high, low, length } = this;
    let c = -1;
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      const key = KEY_STRIDE * wordOf(token);
      const size = table[key + 2];
      if (continuesCompound(gapOf(token))) {
        high[c] = extendHigh(high[c], table[key], size);
        low[c] = extendLow(low[c], table[key + 1], size);
        if (length[c] + size > LONGEST_KEY) tag[c] = Tag.StopWord;
        else length[c] += size;
      } else {
        start[++c] = i;
        tag[c] = tagOf(token);
        joins[c] = endsPhrase(gapOf(token)) ? 0 : 1;
        high[c] = table[key];
        low[c] = table[key + 1];
        length[c] = size;
      }
    }
    this.count = c + 1;
    start[this.count] = tokens.length;
    joins[this.count] = 0;
  }

  private allocate(size: number): void {
    this.start = new Int32Array(size);
    this.tag = new Uint8Array(size);
    this.joins = new Uint8Array(size);
    this.high = new Int32Array(size);
    this.low = new Int32Array(size);
    this.length = new Uint8Array(size);
  }
}
