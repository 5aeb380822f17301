import { wordOf } from '../text/token';
import type { CorpusDocument } from './corpus-document';
import { EMPTY_KEY, joinKeys, sameKey, type TermKey } from './term-key';

/** A word's entry is its key's `high`, `low` and `length`, and then a number that one reader may cache there. */
export const KEY_STRIDE = 4;
export const NOT_CACHED = -1;

/** Plain data, so that it can be sent to another thread. */
export interface WordKeyData {
  table: Int32Array;
  /** Links the spellings of an acronym (LLM, LLMs) in a ring; 0 for any other word. */
  nextSpelling: Int32Array;
}

/** The key of each word in the lexicon. An acronym has the key of its long form, if one is known. */
export class WordKeys implements WordKeyData {
  readonly table: Int32Array;
  readonly nextSpelling: Int32Array;
  /** Stored only so that the compiler keeps `prefetch`. */
  touched = 0;
  private current: CorpusDocument | undefined;
  /** The usual senses that the current document's definitions displaced. */
  private readonly displaced: [acronym: number, usual: TermKey][] = [];

  constructor({ table, nextSpelling }: WordKeyData) {
    this.table = table;
    this.nextSpelling = nextSpelling;
  }

  /** Gives acronyms the senses that this document defines or, without a document, their usual ones. */
  enter(document: CorpusDocument | undefined): void {
    if (document === this.current) return;
    this.current = document;
    for (let last = this.displaced.pop(); last; last = this.displaced.pop()) this.setSense(last[0], last[1]);
    if (!document) return;
    for (const definition of document.definitions) {
      const acronym = wordOf(document.tokens[definition.acronym]);
      const usual = this.keyOfWord(acronym);
      const own = this.keyOfTokens(document.tokens, definition.from, definition.to);
      if (sameKey(own, usual) || this.nextSpelling[acronym] === 0) continue;
      this.displaced.push([acronym, usual]);
      this.setSense(acronym, own);
    }
  }

  setSense(acronym: number, key: TermKey): void {
    let word = acronym;
    do this.setKey(word, key);
    while ((word = this.nextSpelling[word]) !== acronym);
  }

  setKey(word: number, { high, low, length }: TermKey): void {
    const at = KEY_STRIDE * word;
    this.table[at] = high;
    this.table[at + 1] = low;
    this.table[at + 2] = length;
    this.table[at + 3] = NOT_CACHED;
  }

  keyOfWord(word: number): TermKey {
    const at = KEY_STRIDE * word;
    return { high: this.table[at], low: this.table[at + 1], length: this.table[at + 2] };
  }

  keyOfTokens(tokens: Uint32Array, from: number, to: number): TermKey {
    let key = EMPTY_KEY;
    for (let i = from; i < to; i++) key = joinKeys(key, this.keyOfWord(wordOf(tokens[i])));
    return key;
  }

  /** Touches these words' entries in a loop without branches, so that the processor fetches many at once. */
  prefetch(tokens: Uint32Array, from: number, to: number): void {
    const { table } = this;
    let touched = 0;
    for (let i = from; i < to; i++) touched |= table[KEY_STRIDE * wordOf(tokens[i])];
    this.touched = touched;
  }

  clearCached(): void {
    for (let at = 3; at < this.table.length; at += KEY_STRIDE) this.table[at] = NOT_CACHED;
  }
}
