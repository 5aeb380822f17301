import { looksLikeAcronym } from '../characters';
import type { WordForm } from '../word-form';
import { englishLemma } from './lemma';
import type { Wink } from './wink';
import {
  FIRST_HALVES,
  OPEN_NOUN_PHRASE,
  SECOND_HALVES,
  VAGUE_ADJECTIVES,
  VAGUE_NOUNS,
  VERBAL_ING,
} from './word-lists';

export interface EnglishForm extends WordForm {
  lower: string;
  /** What the tagger reads: the word itself, or a dictionary word that behaves like it. */
  standIn: string;
  known: boolean;
  capital: boolean;
  acronym: boolean;
  number: boolean;
  /** Or, of a verb, the third person. */
  plural: boolean;
  past: boolean;
  mayBeNoun: boolean;
  mayBeVerb: boolean;
  opensNounPhrase: boolean;
  /** An -ing form is `verbal` (using), `nominal` (learning) or `either` (tuning). */
  ing: 'verbal' | 'nominal' | 'either' | null;
  vague: 'adjective' | 'noun' | null;
  half: 'first' | 'second' | null;
}

export const STAND_IN = {
  noun: 'algorithm',
  plural: 'algorithms',
  adjective: 'algebraic',
  adverb: 'quickly',
  past: 'computed',
  ing: 'analyzing',
  number: 'seven',
  auxiliary: 'would',
  pronoun: 'they',
};

const UNKNOWN_WORD_ENDINGS: [RegExp, string][] = [
  [/n't$|^cannot$/, STAND_IN.auxiliary],
  [/'(?:m|re|ve|d|ll)$|^(?:it|he|she|that|there|here|what|who|let)'s$/, STAND_IN.auxiliary],
  [/^(?:eg|ie)$/, ','],
  [/..[^e]ed$/, STAND_IN.past],
  [/...ing$/, STAND_IN.ing],
  [/...(?<!fami|ma|[fp])ly$/, STAND_IN.adverb],
  [/...(?:[ai]ble|al|ary|ful|ic|ive|less|like|ous|wise)$/, STAND_IN.adjective],
  [/[^s']s$/, STAND_IN.plural],
];

export function describeEnglish(text: string, wink: Wink): EnglishForm {
  const lower = text.toLowerCase().replaceAll('.', '');
  const lemma = englishLemma(text, wink);
  const usualTag = wink.usualTag(lower);
  const known = usualTag !== undefined;
  // NOT and THE are emphasis.
  const mayBeAcronym = /^(?:NOUN|PROPN|ADJ|VERB)$/.test(usualTag ?? 'NOUN') || /^(?:us|who|it)$/.test(lower);
  const number = /^[\d.]+(?:st|nd|rd|th|s)?$/.test(lower) || !/\p{L}/u.test(lower);
  const guess = (): string =>
    UNKNOWN_WORD_ENDINGS.find(([ending]) => ending.test(lower))?.[1] ?? STAND_IN.noun;
  return {
    text,
    lemma: number ? text.toLowerCase() : lemma,
    lower,
    standIn: number ? STAND_IN.number : known ? lower : guess(),
    known,
    capital: /^\p{Lu}/u.test(text),
    acronym: mayBeAcronym && looksLikeAcronym(text) && !/'[^s]/i.test(text),
    number,
    plural: lemma !== lower && !lower.includes("'"),
    past: wink.isPast(lower),
    mayBeNoun: wink.canBeNoun(lemma),
    mayBeVerb: wink.canBeVerb(lemma),
    opensNounPhrase: OPEN_NOUN_PHRASE.has(lower),
    ing: ingKind(lower, wink),
    vague: VAGUE_ADJECTIVES.has(lower) ? 'adjective' : VAGUE_NOUNS.has(lemma) ? 'noun' : null,
    half: FIRST_HALVES.has(lower) ? 'first' : SECOND_HALVES.has(lower) ? 'second' : null,
  };
}

function ingKind(lower: string, wink: Wink): EnglishForm['ing'] {
  if (!/[aeiouy].*ing$/.test(lower)) return null;
  if (VERBAL_ING.has(lower)) return 'verbal';
  return wink.canBeNoun(lower) || !wink.knows(lower) ? 'nominal' : 'either';
}
