import model from 'wink-eng-lite-web-model';
import createCache, { type WinkCache } from 'wink-nlp/src/cache.js';

/** The Universal Dependencies tags, as wink-nlp's model numbers them. */
export const Pos = {
  ADJ: 1,
  ADP: 2,
  ADV: 3,
  AUX: 4,
  CCONJ: 5,
  DET: 6,
  INTJ: 7,
  NOUN: 8,
  NUM: 9,
  PART: 10,
  PRON: 11,
  PROPN: 12,
  PUNCT: 13,
  SPACE: 14,
  SYM: 15,
  VERB: 16,
  X: 17,
  SCONJ: 18,
} as const;

/** What the tagging rules know of a word. */
export interface Lexeme {
  usualPos: number;
  /** A bit for each part of speech that a rule may give it. */
  possible: number;
  /** Names a word that the rules treat by itself, such as `to`; otherwise 0. */
  hint: number;
}

export const canBe = (lexeme: Lexeme | undefined, pos: number): boolean =>
  lexeme !== undefined && (lexeme.usualPos === pos || (lexeme.possible & (1 << pos)) !== 0);

/** wink-nlp's English dictionary. It is only read, so a document's analysis never depends on earlier ones. */
export class Dictionary {
  private readonly cache: WinkCache = createCache((model.core as () => unknown)(), model.featureFn);
  private readonly clusters: Record<number, number | undefined> = {};

  /** For a word in lower case, or a mark of punctuation. */
  lexeme(word: string): Lexeme | undefined {
    const { cache } = this;
    const id = this.idOf(word);
    if (id === undefined) return undefined;
    const usualPos = cache.posOf(cache.mappedSpelling(id)) || Pos.NOUN;
    return { usualPos, possible: this.possibleFor(cache.normal(id)), hint: cache.property(id, 'posHint') };
  }

  /** Words fall in a few hundred clusters by their parts of speech. */
  private possibleFor(id: number): number {
    const { cache } = this;
    return (this.clusters[cache.property(id, 'lexemeCID')] ??= Object.values(Pos)
      .filter((pos) => cache.isMemberPOS(id, pos))
      .reduce((bits: number, pos) => bits | (1 << pos), 0));
  }

  knows(word: string): boolean {
    return this.idOf(word) !== undefined;
  }

  isNoun(word: string): boolean {
    return canBe(this.lexeme(word), Pos.NOUN);
  }

  /** Whether the word is a past tense or a past participle. */
  isPast(word: string): boolean {
    if (/..[^e]ed$/.test(word)) return true;
    const lemmatise = model.addons.lemmatize as (word: string, pos: string, cache: WinkCache) => string;
    return this.knows(word) && !/(?:s|ing)$/.test(word) && lemmatise(word, 'VERB', this.cache) !== word;
  }

  americanSpelling(word: string): string {
    const id = this.idOf(word);
    return id === undefined ? word : this.cache.value(this.cache.mappedSpelling(id));
  }

  private idOf(word: string): number | undefined {
    const found = this.cache.lookup(word);
    return found?.length === 1 ? found[0] : undefined;
  }
}
