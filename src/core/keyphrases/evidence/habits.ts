import { ABSENT, KeyTable } from '../../key-table';
import { wordOf, type Token } from '../../text/token';
import type { Collection } from '../collection';
import { keyOf, type PhraseKey, type Text } from '../phrases';
import { shapesIn } from './shapes';
import { eachSpan } from './spans';

/** Longer phrases are taken to be in no other document. */
const LONGEST_COUNTED = 4;
/** The greatest IDF that general language gives. */
const RAREST = 7.6;
/** A word's burstiness starts from the average, with the weight of this many documents. */
const DOUBT = 2;

/** For each numbered thing, the documents that have it. */
class Spread {
  readonly documents: number[] = [];
  private readonly last: number[] = [];

  add(thing: number, document: number): void {
    while (thing >= this.last.length) {
      this.documents.push(0);
      this.last.push(-1);
    }
    if (this.last[thing] !== document) this.documents[thing]++;
    this.last[thing] = document;
  }
}

/** How the other documents of a collection use a text's words and phrases. */
export class Habits {
  readonly shapeOf: (token: Token) => number;
  private readonly collection: Collection;
  private readonly members: Set<Text>;
  private readonly words = new Spread();
  private readonly phrases = new Spread();
  private readonly numbers = new KeyTable();
  private readonly uses: Uint32Array;
  private readonly usualUses: number;

  constructor(collection: Collection) {
    this.collection = collection;
    this.shapeOf = shapesIn(collection.lexicon);
    // Passages of one document say nothing of its field.
    const texts = collection.isSmall ? [] : collection.units;
    this.members = new Set(texts);
    this.uses = new Uint32Array(collection.stems.texts.length);
    texts.forEach((text, document) => this.count(text, document));
    const sum = (total: number, count: number): number => total + count;
    this.usualUses = this.uses.reduce(sum, 1) / this.words.documents.reduce(sum, 1);
  }

  othersWith(key: PhraseKey, text: Text): number {
    const number = this.numbers.get((key / 2 ** 32) | 0, key | 0);
    return number === ABSENT ? 0 : this.phrases.documents[number] - +this.members.has(text);
  }

  othersWithWord(stem: number, text: Text): number {
    return (this.words.documents[stem] ?? 0) - +this.members.has(text);
  }

  /** From 0 to 1, for a span that `others` documents have. */
  rarity(others: number, text: Text, from: number, to: number): number {
    if (!this.collection.isSmall) return 1 - Math.log1p(others) / Math.log1p(this.members.size);
    if (text.language === 'en') return this.collection.idfOfSpan(text, from, to) / RAREST;
    // In every language, rare words are the longer ones.
    const { texts } = this.collection.lexicon;
    const letters = text.tokens
      .subarray(from, to)
      .reduce((sum, token) => sum + texts[wordOf(token)].length, 0);
    return Math.min(1, 0.4 + letters / 25);
  }

  /** Above 0 for a word that recurs where it occurs, as the names of subjects do (Church and Gale, 1995). */
  burstiness(stem: number, text: Text, ownUses: number): number {
    const uses = (this.uses[stem] ?? 0) - (this.members.has(text) ? ownUses : 0);
    return Math.log((uses / this.usualUses + DOUBT) / (this.othersWithWord(stem, text) + DOUBT));
  }

  private count(text: Text, document: number): void {
    for (const stem of text.stems) {
      this.words.add(stem, document);
      this.uses[stem]++;
    }
    eachSpan(text, LONGEST_COUNTED, (from, to) => {
      const key = keyOf(text.hashes, from, to);
      let number = this.numbers.get((key / 2 ** 32) | 0, key | 0);
      if (number === ABSENT)
        this.numbers.set((key / 2 ** 32) | 0, key | 0, (number = this.phrases.documents.length));
      this.phrases.add(number, document);
    });
  }
}
