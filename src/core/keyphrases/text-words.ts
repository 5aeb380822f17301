import { ABSENT, KeyTable } from '../key-table';
import { keyOf, startsWord, type Phrase, type Text } from './phrases';

/** A text as words, for methods that weigh words first. A hyphenated compound is one word. */
export class TextWords {
  /** Word i runs from token `starts[i]` up to `starts[i + 1]`. */
  readonly starts: number[] = [];
  /** Each word's term. Terms are numbered by their first occurrence. */
  readonly terms: number[] = [];
  /** Each term's occurrences. */
  readonly counts: number[] = [];
  /** The word that each token belongs to. */
  readonly ofToken: number[] = [];

  constructor(text: Text) {
    const numbers = new KeyTable();
    const { length } = text.tokens;
    for (let from = 0, to = 1; from < length; from = to++) {
      while (!startsWord(text, to)) to++;
      const key = keyOf(text.hashes, from, to);
      let term = numbers.get((key / 2 ** 32) | 0, key | 0);
      if (term === ABSENT) numbers.set((key / 2 ** 32) | 0, key | 0, (term = this.counts.push(0) - 1));
      this.counts[term]++;
      for (let at = from; at < to; at++) this.ofToken.push(this.terms.length);
      this.terms.push(term);
      this.starts.push(from);
    }
    this.starts.push(length);
  }

  /** The words of a phrase's first occurrence. */
  of({ starts, ends }: Phrase): number[] {
    const words: number[] = [];
    for (let word = this.ofToken[starts[0]]; this.starts[word] < ends[0]; word++) words.push(word);
    return words;
  }
}
