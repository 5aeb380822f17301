import { continuesPhrase, isNounOrUntagged, Tag, tagOf } from '../text/token';
import type { CorpusDocument } from './corpus-document';
import { KeyCursor } from './key-cursor';
import type { WordKeys } from './word-keys';

/** In words, with a hyphenated compound as one. */
const LONGEST_PHRASE = 5;
const LONGEST_MINED_PHRASE = 4;
/** On either side of `of` or `de`. */
const LONGEST_SIDE = 2;
/** In tokens. A longer chain of hyphens is no term. */
const LONGEST_SPAN = 16;

export const Shape = { Solid: 0, Spaced: 1, Linked: 2 } as const;

/** The runs of words in one document that could be a term or part of one. The arrays are reused. */
export class PhraseSpans {
  count = 0;
  from: Int32Array = new Int32Array(0);
  to: Int32Array = new Int32Array(0);
  high: Int32Array = new Int32Array(0);
  low: Int32Array = new Int32Array(0);
  shape: Int32Array = new Int32Array(0);
  /** Room for one number a span. */
  scratch: Int32Array = new Int32Array(0);
  private readonly keys: WordKeys;
  private readonly cursor: KeyCursor;

  constructor(keys: WordKeys) {
    this.keys = keys;
    this.cursor = new KeyCursor(keys);
  }

  /**
   * Runs stop at punctuation and stop words, except that one link word may join two of them.
   * With `anyWords` they hold any content words; otherwise only nouns and their modifiers.
   */
  find(document: CorpusDocument, anyWords: boolean): void {
    const { tokens } = document;
    if (LONGEST_PHRASE * tokens.length > this.from.length)
      this.allocate(LONGEST_PHRASE * (tokens.length + 1000));
    this.keys.enter(document);
    this.keys.prefetch(tokens, 0, tokens.length);
    const { cursor, from, to, high, low, shape } = this;
    const lastTag = anyWords ? Tag.Adverb : Tag.Participle;
    const longest = anyWords ? LONGEST_MINED_PHRASE : LONGEST_PHRASE;
    let n = 0;
    for (let start = 0, next = 1; start < tokens.length; start = next++) {
      if (tagOf(tokens[start]) > lastTag) continue;
      cursor.startAt(start);
      cursor.takeCompound(tokens);
      next = cursor.end;
      for (
        let words = 1, room = longest, kind: number = Shape.Solid;
        cursor.end - start <= LONGEST_SPAN;
        words++
      ) {
        from[n] = start;
        to[n] = cursor.end;
        high[n] = cursor.high;
        low[n] = cursor.low;
        shape[n++] = kind;
        if (!continuesPhrase(tokens, cursor.end)) break;
        if (tagOf(tokens[cursor.end]) === Tag.Link) {
          if (
            kind === Shape.Linked ||
            words > LONGEST_SIDE ||
            !isNounOrUntagged(tagOf(tokens[cursor.end - 1]))
          )
            break;
          cursor.takeCompound(tokens);
          if (continuesPhrase(tokens, cursor.end) && tagOf(tokens[cursor.end]) === Tag.Article)
            cursor.takeCompound(tokens);
          if (!continuesPhrase(tokens, cursor.end)) break;
          kind = Shape.Linked;
          room = LONGEST_SIDE + 1;
        }
        if (--room === 0 || tagOf(tokens[cursor.end]) > lastTag) break;
        if (kind === Shape.Solid) kind = Shape.Spaced;
        cursor.takeCompound(tokens);
      }
    }
    this.count = n;
  }

  /** Keeps the spans whose number in `scratch` is at least `least`. */
  keepFrom(least: number): void {
    const { count, from, to, high, low, shape, scratch } = this;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      from[kept] = from[i];
      to[kept] = to[i];
      high[kept] = high[i];
      low[kept] = low[i];
      shape[kept] = shape[i];
      kept += +(scratch[i] >= least);
    }
    this.count = kept;
  }

  private allocate(size: number): void {
    for (const column of ['from', 'to', 'high', 'low', 'shape', 'scratch'] as const)
      this[column] = new Int32Array(size);
  }
}
