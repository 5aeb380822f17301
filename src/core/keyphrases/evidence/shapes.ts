import { looksLikeAcronym } from '../../text/characters';
import type { LexiconPage } from '../../text/lexicon';
import { wordOf, type Token } from '../../text/token';

export const Shape = { Short: 1, Digits: 2, Acronym: 4, Capital: 8, Plural: 16 } as const;

/** Gives a token's `Shape` flags, looking at each word once. */
export function shapesIn({ texts, lemmas }: LexiconPage): (token: Token) => number {
  const shapes = new Int8Array(texts.length).fill(-1);
  return (token) => {
    const word = wordOf(token);
    if (shapes[word] < 0) {
      const text = texts[word];
      shapes[word] =
        (/^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]{1,2}$/u.test(text) ? Shape.Short : 0) |
        (/\d/.test(text) ? Shape.Digits : 0) |
        (looksLikeAcronym(text) ? Shape.Acronym : 0) |
        (/^\p{Lu}/u.test(text) ? Shape.Capital : 0) |
        (text.endsWith('s') && !lemmas[word].endsWith('s') ? Shape.Plural : 0);
    }
    return shapes[word];
  };
}
