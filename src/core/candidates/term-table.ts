import { ABSENT, KeyTable, scramble } from '../key-table';
import { continuesCompound, endsPhrase, gapOf, isContentWord, tagOf, wordOf } from '../text/token';
import type { Span } from './corpus-document';
import { EMPTY_KEY, joinKeys } from './term-key';
import type { WordKeys } from './word-keys';

export const NO_TERM = -1;

/** An entry is eight times (term + 1), plus a bit for each kind of word that may follow in a longer term. */
export const termOfEntry = (entry: number): number => (entry >> 3) - 1;
export const Follower = { None: 0, ContentWord: 1, FunctionWord: 2, SameCompound: 4 } as const;

const FOLLOWERS = Uint8Array.from({ length: 0x100 }, (_, token) => {
  if (endsPhrase(gapOf(token))) return Follower.None;
  if (continuesCompound(gapOf(token))) return Follower.SameCompound;
  return isContentWord(tagOf(token)) ? Follower.ContentWord : Follower.FunctionWord;
});

/** How the token at `position` follows the one before it. */
export const followerAt = (tokens: Uint32Array, position: number): number =>
  position < tokens.length ? FOLLOWERS[tokens[position] & 0xff] : Follower.None;

type Key = { high: number; low: number };

/** Plain data, so that it can be sent to another thread. */
export interface TermTableData {
  slots: Int32Array;
  filter: Int32Array;
}

/** The keys of terms, and of the words that lead up to them. */
export class TermTable {
  private readonly entries: KeyTable;
  /** A bit for each key. Most look-ups miss, and this is small enough to stay in the processor's cache. */
  private readonly filter: Int32Array;

  constructor({ slots, filter }: TermTableData) {
    this.entries = new KeyTable(slots);
    this.filter = filter;
  }

  /** Terms are numbered in the order given. `paths` are further ways to spell them out. */
  static of(terms: (Key & Span)[], paths: Span[], keys: WordKeys): TermTable {
    const filter = new Int32Array(2 ** Math.ceil(Math.log2(terms.length + 1)));
    const table = new TermTable({ slots: KeyTable.emptySlots(1.5 * terms.length), filter });
    terms.forEach((term, number) => {
      table.setTerm(term, number);
      keys.enter(term.document);
      table.addPath(term, keys);
    });
    keys.enter(undefined);
    for (const path of paths) {
      const { high, low } = keys.keyOfTokens(path.document.tokens, path.from, path.to);
      if (termOfEntry(table.entryOf(high, low)) !== NO_TERM) table.addPath(path, keys);
    }
    return table;
  }

  get data(): TermTableData {
    return { slots: this.entries.slots, filter: this.filter };
  }

  /** 0 for a key that is neither a term nor the start of one. */
  entryOf(high: number, low: number): number {
    const hash = scramble(low, high);
    if ((this.filter[(hash >>> 5) & (this.filter.length - 1)] & (1 << hash)) === 0) return 0;
    const entry = this.entries.get(high, low);
    return entry === ABSENT ? 0 : entry;
  }

  setTerm(key: Key, term: number): void {
    this.setEntry(key, (8 * (term + 1)) | (this.entryOf(key.high, key.low) & 7));
  }

  /** Lets a search run on through these words, in whatever way they are spaced or hyphenated. */
  private addPath({ document, from, to }: Span, keys: WordKeys): void {
    for (let i = from, key = EMPTY_KEY; i < to - 1; i++) {
      key = joinKeys(key, keys.keyOfWord(wordOf(document.tokens[i])));
      // The parts of a compound carry its tag, so either kind of word may stand there when it is spaced out.
      const next = followerAt(document.tokens, i + 1);
      const followers = next === Follower.SameCompound ? Follower.ContentWord | Follower.FunctionWord : next;
      this.setEntry(key, this.entryOf(key.high, key.low) | followers);
    }
  }

  private setEntry({ high, low }: Key, entry: number): void {
    const hash = scramble(low, high);
    this.filter[(hash >>> 5) & (this.filter.length - 1)] |= 1 << hash;
    this.entries.set(high, low, entry);
  }
}
