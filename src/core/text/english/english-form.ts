import { looksLikeAcronym } from '../characters';
import type { WordForm } from '../word-form';
import { canBe, Pos, type Dictionary, type Lexeme } from './dictionary';
import { englishLemma } from './lemma';
import {
  FIRST_HALVES,
  IDIOMS,
  OPEN_NOUN_PHRASE,
  SECOND_HALVES,
  VAGUE_ADJECTIVES,
  VAGUE_NOUNS,
  VERBAL_ING,
} from './word-lists';

export interface EnglishForm extends WordForm {
  lower: string;
  /** From the dictionary or, where `known` is false, guessed from the word's ending. */
  lexeme: Lexeme;
  known: boolean;
  capital: boolean;
  acronym: boolean;
  number: boolean;
  letter: boolean;
  /** Or, of a verb, the third person. */
  plural: boolean;
  past: boolean;
  mayBeNoun: boolean;
  mayBeVerb: boolean;
  opensNounPhrase: boolean;
  /** The prepositions that make an idiom with it. */
  idiomAfter: string[] | undefined;
  /** An -ing form is `verbal` (using), `nominal` (learning) or `either` (charging). */
  ing: 'verbal' | 'nominal' | 'either' | null;
  vague: 'adjective' | 'noun' | null;
  half: 'first' | 'second' | null;
}

export const lexemeOf = (usualPos: number): Lexeme => ({ usualPos, possible: 1 << usualPos, hint: 0 });

const ENDINGS: [RegExp, Lexeme][] = [
  [/n't$|^cannot$|'(?:m|re|ve|d|ll)$|^(?:it|he|she|that|there|here|what|who|let)'s$/, lexemeOf(Pos.AUX)],
  [/..[^e]ed$|...ing$/, lexemeOf(Pos.VERB)],
  [/...(?<!fami|ma|[fp])ly$/, lexemeOf(Pos.ADV)],
  [/...(?:[ai]ble|al|ary|ful|ic|ive|less|like|ous|wise)$/, lexemeOf(Pos.ADJ)],
];
export const NOUN = lexemeOf(Pos.NOUN);
export const NUMBER = lexemeOf(Pos.NUM);
const OPEN_CLASSES: number[] = [Pos.NOUN, Pos.PROPN, Pos.ADJ, Pos.VERB];

export function describeEnglish(text: string, dictionary: Dictionary): EnglishForm {
  const lower = text.toLowerCase().replaceAll('.', '');
  const number = /^\d+(?:st|nd|rd|th|s)?$/.test(lower) || !/\p{L}/u.test(lower);
  const lemma = number ? text.toLowerCase() : englishLemma(text, dictionary);
  const listed = dictionary.lexeme(lower);
  const lexeme = number ? NUMBER : (listed ?? ENDINGS.find(([ending]) => ending.test(lower))?.[1] ?? NOUN);
  const base = lemma === lower ? listed : dictionary.lexeme(lemma);
  // NOT and THE are emphasis.
  const mayBeAcronym = OPEN_CLASSES.includes(listed?.usualPos ?? Pos.NOUN) || /^(?:us|who|it)$/.test(lower);
  return {
    text,
    lemma,
    lexicon: null,
    id: 0,
    lower,
    lexeme,
    known: listed !== undefined,
    capital: /^\p{Lu}/u.test(text),
    acronym: !number && mayBeAcronym && looksLikeAcronym(text) && !/'[^s]/i.test(text),
    number,
    letter: !number && text.length === 1,
    plural: lower.endsWith('s')
      ? !lemma.endsWith('s') && !lower.includes("'")
      : /^(?:people|children|men|women)$/.test(lower),
    past: dictionary.isPast(lower),
    mayBeNoun: canBe(base, Pos.NOUN),
    mayBeVerb: canBe(base, Pos.VERB),
    opensNounPhrase: OPEN_NOUN_PHRASE.has(lower),
    idiomAfter: IDIOMS.get(lower),
    ing: ingKind(lower, listed),
    vague: VAGUE_ADJECTIVES.has(lower) ? 'adjective' : VAGUE_NOUNS.has(lemma) ? 'noun' : null,
    half:
      FIRST_HALVES.has(lower) || /^[A-Z]\.$/.test(text)
        ? 'first'
        : SECOND_HALVES.has(lower)
          ? 'second'
          : null,
  };
}

function ingKind(lower: string, listed: Lexeme | undefined): EnglishForm['ing'] {
  if (!/[aeiouy].*ing$/.test(lower)) return null;
  if (VERBAL_ING.has(lower)) return 'verbal';
  return !listed || canBe(listed, Pos.NOUN) ? 'nominal' : 'either';
}
