/**
 * A token is one word, packed in 32 bits: 24 for its id in the lexicon, 1 for `capitalsForced`,
 * 4 for its tag and 3 for the gap before it. Punctuation is no token; it shows as a gap.
 */
export type Token = number;

/** What stands between a word and the one before it. */
export const Gap = {
  Space: 0,
  /** Nothing: after `l'`, or in a script without spaces. */
  Attached: 1,
  Hyphen: 2,
  /** A space that stands for a hyphen, as in `fine grained`. */
  Bound: 3,
  Punctuation: 4,
  Sentence: 5,
} as const;
export type Gap = (typeof Gap)[keyof typeof Gap];

/** Every word of a hyphenated compound carries the tag of the whole. */
export const Tag = {
  Noun: 0,
  ProperNoun: 1,
  /** Any word but a stop word, in a language that has no tagger. */
  Untagged: 2,
  Adjective: 3,
  /** A participle that modifies a noun: `distributed computing`. */
  Participle: 4,
  Verb: 5,
  Adverb: 6,
  Number: 7,
  /** A preposition that can stand inside a term: `freedom of speech`, `pomme de terre`. */
  Link: 8,
  Article: 9,
  Determiner: 10,
  Preposition: 11,
  Conjunction: 12,
  Pronoun: 13,
  Auxiliary: 14,
  /** Any other word that names no subject: `various`, `thing`, `etc`. */
  StopWord: 15,
} as const;
export type Tag = (typeof Tag)[keyof typeof Tag];

/** The word with no letters. It holds the place of the second half of a rejoined word. */
export const EMPTY_WORD = 0;
export const MAX_WORDS = 2 ** 24;

export function packToken(word: number, tag: Tag, gap: Gap, capitalsForced: boolean): Token {
  return ((word << 8) | (capitalsForced ? 0x80 : 0) | (tag << 3) | gap) >>> 0;
}

export const wordOf = (token: Token): number => token >>> 8;
export const tagOf = (token: Token): Tag => ((token >>> 3) & 0xf) as Tag;
export const gapOf = (token: Token): Gap => (token & 0x7) as Gap;
export const withWord = (token: Token, word: number): Token => ((word << 8) | (token & 0xff)) >>> 0;

/** True at the start of a sentence and in headings, where a capital says nothing about the word. */
export const capitalsForced = (token: Token): boolean => (token & 0x80) !== 0;

export const continuesCompound = (gap: Gap): boolean => (gap | 1) === Gap.Bound;
export const endsPhrase = (gap: Gap): boolean => gap >= Gap.Punctuation;

/** Whether a phrase may run on into the token at `position`. */
export const continuesPhrase = (tokens: Uint32Array, position: number): boolean =>
  position < tokens.length && !endsPhrase(gapOf(tokens[position]));

export const isNoun = (tag: Tag): boolean => tag <= Tag.ProperNoun;
export const isNounOrUntagged = (tag: Tag): boolean => tag <= Tag.Untagged;
export const fitsNounPhrase = (tag: Tag): boolean => tag <= Tag.Participle;
export const isContentWord = (tag: Tag): boolean => tag <= Tag.Adverb;
