import type { SparseVector } from '../learning/sparse';
import { Sums } from '../learning/sums';
import { isKeyWord } from './graphs/word-graph';
import type { Text } from './phrases';

/** Numbers the stems of some texts' nouns and adjectives, from the most widespread, and counts them in any text. */
export class WordCounts {
  /** For each word, the number of texts that have it. */
  readonly spread: number[];
  private readonly numbers: Map<number, number>;
  private readonly sums: Sums;

  constructor(texts: Text[]) {
    const met = new Map<number, { spread: number; last?: Text }>();
    for (const text of texts) {
      for (let at = 0; at < text.stems.length; at++) {
        if (!isKeyWord(text, at)) continue;
        let word = met.get(text.stems[at]);
        if (!word) met.set(text.stems[at], (word = { spread: 0 }));
        if (word.last !== text) word.spread++;
        word.last = text;
      }
    }
    const words = [...met].sort(([, a], [, b]) => b.spread - a.spread);
    this.spread = words.map(([, { spread }]) => spread);
    this.numbers = new Map(words.map(([stem], number) => [stem, number]));
    this.sums = new Sums(words.length);
  }

  get size(): number {
    return this.spread.length;
  }

  /** A stem that the texts lack gets the number after the last. */
  numberOf(stem: number): number {
    return this.numbers.get(stem) ?? this.size;
  }

  /** In the order of their numbers, and without the words that have none. */
  in(text: Text): SparseVector {
    const sums = this.sums.clear();
    for (let at = 0; at < text.stems.length; at++) {
      const word = isKeyWord(text, at) ? this.numbers.get(text.stems[at]) : undefined;
      if (word !== undefined) sums.add(word, 1);
    }
    const indices = sums.places.slice().sort();
    const values = new Float32Array(indices.length);
    for (let i = 0; i < indices.length; i++) values[i] = sums.values[indices[i]];
    return { indices, values };
  }
}
