import type { Dictionary } from './dictionary';
import { IRREGULAR_PLURALS, NOT_PLURALS } from './word-lists';

/**
 * The lemma of a word read as a noun, whatever its case and tag, so that `Armenians`, `LLMs` and
 * `Models` meet their singulars. Participles and `data` keep their form: `training data` is not `train datum`.
 */
export function englishLemma(text: string, dictionary: Dictionary): string {
  const word = text.replace(/'s$/i, '').replaceAll('.', '');
  const lower = word.toLowerCase();
  if (/\p{Lu}.*[\p{Lu}\d]s$/u.test(word)) return lower.slice(0, -1);
  // The S of AIDS and GPS is no plural, but that of a heading's LIBRARIES is.
  if (word === word.toUpperCase() && (word.length <= 4 || !dictionary.knows(lower))) return lower;
  if (/\p{Ll}S$/u.test(word)) return lower;
  const lemma = singular(lower, dictionary);
  // Colour is color and organisation is organization, but a cheque is not always a check.
  return /our|[iy]s[aei]|[bt]re|ae|oe|ll|ogue/.test(lemma) ? dictionary.americanSpelling(lemma) : lemma;
}

function singular(word: string, dictionary: Dictionary): string {
  const irregular = IRREGULAR_PLURALS.get(word);
  if (irregular) return irregular;
  if (word.endsWith('men'))
    return dictionary.knows(`${word.slice(0, -2)}an`) ? `${word.slice(0, -2)}an` : word;
  if (word.length < 4 || !word.endsWith('s') || word.endsWith('ss') || NOT_PLURALS.has(word)) return word;

  const withoutS = word.slice(0, -1);
  const withoutEs = word.slice(0, -2);
  // Israelis and menus, but analysis and virus.
  if (/(?:[sxt]i|u)s$/.test(word)) return word.length > 4 && dictionary.knows(withoutS) ? withoutS : word;
  if (word.endsWith('is')) return word.length > 5 ? withoutS : word;
  if (word.endsWith('ies')) {
    const withY = `${word.slice(0, -3)}y`;
    return word.length === 4 || (dictionary.knows(withoutS) && !dictionary.knows(withY)) ? withoutS : withY;
  }
  if (/(?:[sxzo]|[cs]h)es$/.test(word)) {
    if (/(?:[ye]|[^a]i|no|o)ses$/.test(word) && dictionary.knows(`${withoutEs}is`)) return `${withoutEs}is`;
    if (/(?:ss|x|sh)es$/.test(word)) return withoutEs;
    if (dictionary.isNoun(withoutS)) return withoutS;
    if (dictionary.isNoun(withoutEs) || NOT_PLURALS.has(withoutEs) || word.endsWith('ches')) return withoutEs;
  }
  return withoutS;
}
